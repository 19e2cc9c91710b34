/** Sensirion's SHT40, SHT41, SHT43 and SHT45. */
@NullMarked
package io.sensorline.gateway.i2c.sht4x;

import org.jspecify.annotations.NullMarked;
