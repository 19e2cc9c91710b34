package io.sensorline.core.batch;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a gateway says of itself.
 *
 * @param clock its time, to compare with the brokers'
 * @param intervalSeconds how soon to expect the next one
 */
public record Heartbeat(
        Instant clock,
        long intervalSeconds,
        long spoolBytes,
        long spoolLimit,
        List<Chip> sensors,
        @Nullable UnsureClock unsureClock) {
    /**
     * One of its I2C sensors.
     *
     * @param fault why it gives no readings, if it gives none
     */
    public record Chip(
            String sensor,
            String chip,
            long intervalSeconds,
            @Nullable String fault) {}

    /** Nothing has vouched for its clock yet, so readings that take their time from it are held back. */
    public record UnsureClock(String why, long heldLines) {}
}
