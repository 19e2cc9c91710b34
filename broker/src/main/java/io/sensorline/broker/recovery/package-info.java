/** The guard for power cuts and lost disks: who may join, and who may lead. */
@NullMarked
package io.sensorline.broker.recovery;

import org.jspecify.annotations.NullMarked;
