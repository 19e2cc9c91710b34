package io.sensorline.fleet.store;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Says when to save. Nothing is lost by waiting, since the topic is read again from the saved bookmark, and each save is
 * also a commit, which three cards write. So after a burst of saves, a steady stream gets one in ten minutes.
 */
final class Thrift {
    private static final long PACE_MILLIS = 600_000;
    private static final int BURST = 100;

    /** How long changes gather: this, and more for each row that a save would write. */
    private static final long GATHER_MILLIS = 5000;

    private static final long GATHER_MILLIS_A_ROW = 5;
    private static final long HURRIED_MILLIS = 500;

    private final LongSupplier clock;

    /** When the saves so far would have been made, had each kept to the pace. */
    private long pacedUntil;

    private long savedAt;
    private @Nullable Long unsavedSince;
    private boolean hurried;

    /** The clock gives monotonic milliseconds. */
    Thrift(LongSupplier clock) {
        this.clock = clock;
        pacedUntil = clock.getAsLong();
        savedAt = pacedUntil - HURRIED_MILLIS;
    }

    void changed() {
        if (unsavedSince == null) {
            unsavedSince = clock.getAsLong();
        }
    }

    /** Somebody is waiting for the next save. */
    void hurry() {
        hurried = true;
    }

    boolean isDue(int rows) {
        long now = clock.getAsLong();
        if (hurried) {
            return now - savedAt >= HURRIED_MILLIS;
        }
        return unsavedSince != null
                && now - unsavedSince >= GATHER_MILLIS + rows * GATHER_MILLIS_A_ROW
                && now >= pacedUntil - (BURST - 1) * PACE_MILLIS;
    }

    void saved() {
        savedAt = clock.getAsLong();
        pacedUntil = Math.min(Math.max(pacedUntil, savedAt) + PACE_MILLIS, savedAt + BURST * PACE_MILLIS);
        unsavedSince = null;
        hurried = false;
    }
}
