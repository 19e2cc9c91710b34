/** The line format, in and out: {@code sensor A87; 07/05/2017 19:18; Temperatura; 25}. */
@NullMarked
package io.sensorline.core.lines;

import org.jspecify.annotations.NullMarked;
