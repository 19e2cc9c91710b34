/** The sink's part in {@code sensorline verify}. */
@NullMarked
package io.sensorline.archive.verify;

import org.jspecify.annotations.NullMarked;
