/** Finds out what is on a bus, without upsetting it. */
@NullMarked
package io.sensorline.gateway.i2c.scan;

import org.jspecify.annotations.NullMarked;
