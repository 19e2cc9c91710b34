/** TI's TMP102. */
@NullMarked
package io.sensorline.gateway.i2c.tmp102;

import org.jspecify.annotations.NullMarked;
