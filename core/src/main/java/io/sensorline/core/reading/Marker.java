package io.sensorline.core.reading;

/**
 * What {@code sensorline verify} sends: readings that travel the whole way, but stay out of the archive and the fleet's
 * figures, and notify nobody.
 */
public final class Marker {
    /** The source of their batches, which hold nothing else. */
    public static final String SOURCE = "verify";

    /** Their sensor. */
    public static final String SENSOR = "sensorline:verify";

    private Marker() {}
}
