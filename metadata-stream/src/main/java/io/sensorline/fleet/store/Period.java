package io.sensorline.fleet.store;

import io.sensorline.fleet.state.Hour;
import java.time.Instant;

/** Whole hours, counted from the epoch: from the first to before the second. */
public record Period(long from, long to) {
    /** The hours that the time between the two touches. */
    public static Period covering(Instant from, Instant to) {
        return new Period(Hour.of(from.toEpochMilli()), Hour.of(to.toEpochMilli() - 1) + 1);
    }
}
