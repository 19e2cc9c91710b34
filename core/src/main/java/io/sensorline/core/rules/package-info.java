/** The rules that make a reading urgent. */
@NullMarked
package io.sensorline.core.rules;

import org.jspecify.annotations.NullMarked;
