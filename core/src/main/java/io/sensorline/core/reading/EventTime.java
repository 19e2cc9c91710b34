package io.sensorline.core.reading;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When a reading was taken, and how finely that was written, so that the archive can write it the same way.
 *
 * @param precision {@link #MINUTES}, {@link #SECONDS}, or the number of digits after the seconds, 1 to 9
 */
public record EventTime(long epochSecond, int nano, int precision) {
    public static final int MINUTES = -1;
    public static final int SECONDS = 0;

    public static EventTime toTheSecond(Instant instant) {
        return new EventTime(instant.getEpochSecond(), 0, SECONDS);
    }

    public Instant instant() {
        return Instant.ofEpochSecond(epochSecond, nano);
    }

    /** Written out, since it runs for every reading and a record's own is slow. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EventTime time
                && epochSecond == time.epochSecond
                && nano == time.nano
                && precision == time.precision;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(epochSecond) * 31 + nano;
    }

    public boolean isBefore(EventTime other) {
        return epochSecond != other.epochSecond ? epochSecond < other.epochSecond : nano < other.nano;
    }
}
