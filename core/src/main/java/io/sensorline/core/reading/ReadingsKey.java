package io.sensorline.core.reading;

import java.time.Instant;

/** The key of the readings topic: a sensor, and the start of a bucket of event time. */
public record ReadingsKey(String sensor, long bucketStart) {
    /** Buckets are counted from the epoch, so they are the same in every zone. */
    public static ReadingsKey of(Reading reading, long bucketSeconds) {
        long second = reading.time().epochSecond();
        return new ReadingsKey(reading.sensor(), second - Math.floorMod(second, bucketSeconds));
    }

    /** The key as it is written: {@code A87@2017-05-07T17:00:00Z}. */
    public String text() {
        return sensor + "@" + Instant.ofEpochSecond(bucketStart);
    }
}
