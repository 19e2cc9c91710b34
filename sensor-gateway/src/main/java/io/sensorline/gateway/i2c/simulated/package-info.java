/** Chips without hardware, for the demo and the tests. */
@NullMarked
package io.sensorline.gateway.i2c.simulated;

import org.jspecify.annotations.NullMarked;
