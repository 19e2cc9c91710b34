package io.sensorline.archive.store;

import java.time.Instant;

/**
 * The readings of one metric in one step. The numbers are JSON numbers; the least and the greatest have their own digits.
 *
 * @param sensor empty for the whole fleet
 */
public record Summary(String sensor, String metric, Instant start, String min, String mean, String max, long count) {}
