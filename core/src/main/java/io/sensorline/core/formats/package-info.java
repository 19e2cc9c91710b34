/** The ways that readings are written, and how to tell which one some input is in. */
@NullMarked
package io.sensorline.core.formats;

import org.jspecify.annotations.NullMarked;
