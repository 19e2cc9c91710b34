package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The fixed text of a sensor's summary, as routers write it. A time brings its own quotes. */
final class MetadataLayout {
    static final byte[] SENSOR = JsonBytes.fixed("{\"sensor\":\"");
    static final byte[] COUNT = JsonBytes.fixed("\",\"count\":");
    static final byte[] FIRST_TIME = JsonBytes.fixed(",\"firstTime\":");
    static final byte[] LAST_TIME = JsonBytes.fixed(",\"lastTime\":");
    static final byte[] LATEST = JsonBytes.fixed(",\"latest\":[");
    static final byte[] METRIC = JsonBytes.fixed("{\"metric\":\"");
    static final byte[] TIME = JsonBytes.fixed("\",\"time\":");
    static final byte[] VALUE = JsonBytes.fixed(",\"value\":");

    private static final String SENSORS = "\"sensors\":[";

    private MetadataLayout() {}

    /**
     * Where a record's summaries begin, or 0. No string can hold the text before them, since its quotes would be escaped;
     * and the heartbeat's field of that name comes later.
     */
    static int startOfSensors(byte[] record, int within) {
        int found = new String(record, 0, Math.min(within, record.length), ISO_8859_1).indexOf(SENSORS);
        return found < 0 ? 0 : found + SENSORS.length();
    }
}
