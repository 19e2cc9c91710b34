/** The files that an archive is made of. */
@NullMarked
package io.sensorline.core.archive;

import org.jspecify.annotations.NullMarked;
