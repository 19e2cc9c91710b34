/** Saving an export so that a part is never taken for the whole. */
@NullMarked
package io.sensorline.cli.export;

import org.jspecify.annotations.NullMarked;
