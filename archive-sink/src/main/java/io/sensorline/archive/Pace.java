package io.sensorline.archive;

import io.sensorline.archive.file.Activity;
import java.util.function.LongSupplier;

/** Keeps work on the side to a twentieth of the time while the archive takes a burst. One thread uses it. */
public final class Pace {
    /** About 10,000 readings a second. */
    private static final long BURST_BYTES_PER_MILLI = 500;

    private static final long SAMPLE_MILLIS = 1000;
    private static final long START_MILLIS = 5000;
    private static final long LONGEST_START_MILLIS = 60_000;
    private static final int REST_TO_WORK = 19;

    private final Activity archive;
    private final LongSupplier millis;
    private long sampledAt;
    private long sampledBytes;
    private long nextSample;
    private long restUntil;
    /** The start counts as one, so that the service comes up and takes its backlog first. */
    private volatile boolean burst = true;

    public Pace(Activity archive, LongSupplier millis) {
        this.archive = archive;
        this.millis = millis;
        sampledAt = millis.getAsLong();
        nextSample = sampledAt + START_MILLIS;
        restUntil = sampledAt + LONGEST_START_MILLIS;
    }

    /** Has the next answer go by what the archive has done, even during the start. */
    public void lookNow() {
        nextSample = Math.min(nextSample, millis.getAsLong());
    }

    public boolean mayWork() {
        long now = millis.getAsLong();
        if (now >= nextSample) {
            long bytes = archive.appendedBytes();
            burst = bytes - sampledBytes > BURST_BYTES_PER_MILLI * (now - sampledAt);
            sampledBytes = bytes;
            sampledAt = now;
            nextSample = now + SAMPLE_MILLIS;
        }
        return !burst || now >= restUntil;
    }

    public void workedSince(long started) {
        long now = millis.getAsLong();
        restUntil = now + Math.max(SAMPLE_MILLIS, REST_TO_WORK * (now - started));
    }
}
