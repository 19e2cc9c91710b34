package io.sensorline.core.reading;

import java.time.Duration;
import java.time.Instant;

/** Makes the keys of the readings topic: a sensor, and the start of a bucket of event time. Not for several threads. */
public final class Buckets {
    private final long seconds;
    private long named = Long.MIN_VALUE;
    private String suffix = "";

    public Buckets(Duration span) {
        seconds = span.toSeconds();
    }

    /** Buckets are counted from the epoch, so they are the same in every zone. */
    public long start(EventTime time) {
        return holds(named, time) ? named : time.epochSecond() - Math.floorMod(time.epochSecond(), seconds);
    }

    public boolean holds(long start, EventTime time) {
        return time.epochSecond() >= start && time.epochSecond() < start + seconds;
    }

    /** As it is written: {@code A87@2017-05-07T17:00:00Z}. */
    public String key(String sensor, EventTime time) {
        long start = start(time);
        if (start != named) {
            named = start;
            suffix = "@" + Instant.ofEpochSecond(start);
        }
        return sensor.concat(suffix);
    }
}
