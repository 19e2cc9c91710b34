/** Appends that survive a crash at any byte, to a file that people also touch. */
@NullMarked
package io.sensorline.archive.file;

import org.jspecify.annotations.NullMarked;
