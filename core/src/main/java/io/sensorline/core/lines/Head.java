package io.sensorline.core.lines;

import io.sensorline.core.reading.EventTime;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line that has been read, up to its metric. The next line mostly has the same time, and often the same
 * sensor too.
 */
final class Head {
    private static final int MAX_BYTES = 128;

    /** The sensor's text ends here and the time's begins, with the separators on both sides of it. */
    private static final int MIDDLE = MAX_BYTES / 2;

    private final byte[] text = new byte[MAX_BYTES];
    private int sensorFrom = MIDDLE;
    private int timeTo = MIDDLE;

    String sensor = "";

    @Nullable
    EventTime time;

    /** Where the metric starts if the line has this sensor and time, and otherwise -1. */
    int after(byte[] bytes, int from, int to) {
        return sensorFrom < MIDDLE && Words.stands(text, sensorFrom, timeTo, bytes, from, to)
                ? from + timeTo - sensorFrom
                : -1;
    }

    /** The same, for this time alone after a sensor that ends there. */
    int afterTime(byte[] bytes, int from, int to) {
        return Words.stands(text, MIDDLE, timeTo, bytes, from, to) ? from + timeTo - MIDDLE : -1;
    }

    void setSensor(String id, byte[] bytes, int from, int to) {
        sensor = id;
        sensorFrom = to - from > MIDDLE ? MIDDLE : MIDDLE - (to - from);
        System.arraycopy(bytes, from, text, sensorFrom, MIDDLE - sensorFrom);
    }

    void setTime(EventTime taken, byte[] bytes, int from, int to) {
        time = to - from > MAX_BYTES - MIDDLE ? null : taken;
        timeTo = time == null ? MIDDLE : MIDDLE + to - from;
        System.arraycopy(bytes, from, text, MIDDLE, timeTo - MIDDLE);
    }
}
