/** Home-made sensor cells, and any chip that the settings can describe. */
@NullMarked
package io.sensorline.gateway.i2c.generic;

import org.jspecify.annotations.NullMarked;
