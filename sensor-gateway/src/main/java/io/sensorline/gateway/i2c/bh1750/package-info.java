/** ROHM's BH1750, which measures light. */
@NullMarked
package io.sensorline.gateway.i2c.bh1750;

import org.jspecify.annotations.NullMarked;
