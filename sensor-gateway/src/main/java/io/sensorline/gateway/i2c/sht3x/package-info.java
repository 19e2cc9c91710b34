/** Sensirion's SHT30, SHT31 and SHT35. */
@NullMarked
package io.sensorline.gateway.i2c.sht3x;

import org.jspecify.annotations.NullMarked;
