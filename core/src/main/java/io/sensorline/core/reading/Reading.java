package io.sensorline.core.reading;

/**
 * One value of one metric from one sensor.
 *
 * @param value a JSON number, with the digits that it was written with
 */
public record Reading(String sensor, EventTime time, String metric, String value) {}
