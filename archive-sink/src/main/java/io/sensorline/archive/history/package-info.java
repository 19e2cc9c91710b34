/** Keeps a database equal to the archive, and out of the archive's way. */
@NullMarked
package io.sensorline.archive.history;

import org.jspecify.annotations.NullMarked;
