package io.sensorline.archive;

import io.sensorline.archive.file.Activity;
import java.util.function.LongSupplier;

/**
 * Keeps work on the side out of the archive's way. The work asks before each of its short steps. It gets none of a
 * burst's first ten seconds, and a twentieth of the rest. One thread uses it.
 */
public final class Pace {
    /** About 10,000 readings a second. */
    private static final long BURST_BYTES_PER_MILLI = 500;
    /** How far the archive may be ahead of that rate, since a trickle comes in batches too. */
    private static final long SLACK_BYTES = 256 << 10;
    /** A burst has ended once it has not been seen for so long. */
    private static final long LULL_MILLIS = 1000;

    private static final long SPARED_MILLIS = 10_000;
    private static final long START_MILLIS = 5000;
    private static final long LONGEST_START_MILLIS = 60_000;
    private static final long IDLE_MILLIS = 2000;
    private static final int REST_TO_WORK = 19;

    private final Activity archive;
    private final LongSupplier millis;
    private long lookedAt;
    private long seenBytes;
    private long aheadBytes;
    private long burstUntil;
    private long restUntil;

    /** The start counts as a burst, so that the service comes up and takes its backlog first. */
    public Pace(Activity archive, LongSupplier millis) {
        this.archive = archive;
        this.millis = millis;
        lookedAt = millis.getAsLong();
        burstUntil = lookedAt + START_MILLIS;
        restUntil = lookedAt + LONGEST_START_MILLIS;
    }

    /** Someone waits, so only a real burst puts the work off from now on. */
    public void endStart() {
        burstUntil = Math.min(burstUntil, millis.getAsLong());
    }

    public boolean mayWork() {
        long now = millis.getAsLong();
        long bytes = archive.appendedBytes();
        aheadBytes = Math.max(0, aheadBytes + bytes - seenBytes - BURST_BYTES_PER_MILLI * (now - lookedAt));
        if (aheadBytes > SLACK_BYTES) {
            if (lookedAt >= burstUntil) {
                restUntil = now + SPARED_MILLIS;
            }
            burstUntil = Math.max(burstUntil, now + LULL_MILLIS);
            aheadBytes = SLACK_BYTES;
        }
        seenBytes = bytes;
        lookedAt = now;
        return now >= burstUntil || now >= restUntil;
    }

    public void workedSince(long started) {
        long now = millis.getAsLong();
        restUntil = now + REST_TO_WORK * Math.max(1, now - started);
    }

    /** How long to wait before asking again, after a refusal or when there is nothing to do. */
    public long idleMillis() {
        long now = millis.getAsLong();
        return now < burstUntil && now < restUntil ? Math.min(burstUntil, restUntil) - now : IDLE_MILLIS;
    }
}
