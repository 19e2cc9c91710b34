/** Samples chips on the I2C bus. */
@NullMarked
package io.sensorline.gateway.i2c;

import org.jspecify.annotations.NullMarked;
