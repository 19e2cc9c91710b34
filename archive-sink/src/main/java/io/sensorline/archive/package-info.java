/** Appends the readings topic to the archive. */
@NullMarked
package io.sensorline.archive;

import org.jspecify.annotations.NullMarked;
