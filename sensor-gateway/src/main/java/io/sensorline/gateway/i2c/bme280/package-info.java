/** Bosch's BME280, and the BMP280 that is often sold as one. */
@NullMarked
package io.sensorline.gateway.i2c.bme280;

import org.jspecify.annotations.NullMarked;
