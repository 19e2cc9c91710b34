/** The LM75, its many copies, and NXP's finer LM75B. */
@NullMarked
package io.sensorline.gateway.i2c.lm75;

import org.jspecify.annotations.NullMarked;
