package io.sensorline.gateway.i2c.simulated;

/**
 * What a simulated chip finds when it measures.
 *
 * @param ppm of CO2
 */
public record Air(double celsius, double percentHumidity, double pascals, double lux, int ppm) {}
