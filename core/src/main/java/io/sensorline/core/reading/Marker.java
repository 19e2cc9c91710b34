package io.sensorline.core.reading;

import java.time.Instant;

/**
 * What {@code verify} and {@code bench} send: readings that travel the whole way, but stay out of the archive and the fleet's
 * figures, and notify nobody.
 */
public final class Marker {
    /** The source of their batches, which hold nothing else, and the rule that makes one urgent. */
    public static final String SOURCE = "verify";

    /** Their sensor. A router rejects a reading of it from any other source. */
    public static final String SENSOR = "sensorline:verify";

    /** The metric of those that {@code sensorline bench} sends in bulk, on the ordinary lane. */
    public static final String FILLER = "filler";

    /** In one request. */
    public static final int MOST_FILLER = 20_000;

    private Marker() {}

    /** Its metric is its lane or {@link #FILLER}, and its value tells it from those of other gateways and other times. */
    public static Reading reading(String metric, long mark, Instant time) {
        return new Reading(SENSOR, EventTime.toTheSecond(time), metric, Long.toString(mark));
    }

    /** All that tells a marked reading from another. */
    public static String id(String metric, String value) {
        return metric + " " + value;
    }
}
