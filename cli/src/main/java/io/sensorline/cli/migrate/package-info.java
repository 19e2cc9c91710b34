/** Fills the gaps in an old archive from the logs that it was made of. */
@NullMarked
package io.sensorline.cli.migrate;

import org.jspecify.annotations.NullMarked;
