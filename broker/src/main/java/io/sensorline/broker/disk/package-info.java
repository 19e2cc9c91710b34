/** How full the disks are, and what is refused when they fill. */
@NullMarked
package io.sensorline.broker.disk;

import org.jspecify.annotations.NullMarked;
