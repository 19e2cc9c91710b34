/** Keeping two programs off one folder. */
@NullMarked
package io.sensorline.core.disk;

import org.jspecify.annotations.NullMarked;
