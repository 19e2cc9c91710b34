/** TI's TCA9548A, which puts eight buses behind one. */
@NullMarked
package io.sensorline.gateway.i2c.tca9548a;

import org.jspecify.annotations.NullMarked;
