/** What Sensirion's chips have in common. */
@NullMarked
package io.sensorline.gateway.i2c.sensirion;

import org.jspecify.annotations.NullMarked;
