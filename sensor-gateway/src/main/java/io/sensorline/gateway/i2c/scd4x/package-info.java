/** Sensirion's SCD40, SCD41, SCD42 and SCD43, which measure CO2. */
@NullMarked
package io.sensorline.gateway.i2c.scd4x;

import org.jspecify.annotations.NullMarked;
