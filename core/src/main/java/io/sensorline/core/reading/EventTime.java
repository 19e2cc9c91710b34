package io.sensorline.core.reading;

import java.time.Instant;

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

    public boolean isBefore(EventTime other) {
        return epochSecond != other.epochSecond ? epochSecond < other.epochSecond : nano < other.nano;
    }
}
