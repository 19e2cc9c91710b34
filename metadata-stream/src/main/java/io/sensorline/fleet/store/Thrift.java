package io.sensorline.fleet.store;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Says when to save. Nothing is lost by waiting, since the topic is read again from the saved bookmark, but {@code
 * drain} waits too. So a burst is saved as soon as it ends, and a steady stream at a rate that spares the card.
 */
final class Thrift {
    private static final long ROWS_A_SECOND = 100;
    private static final long BURST_ROWS = 300_000;

    /** What a commit is worth, in rows. */
    private static final int COMMIT_ROWS = 500;

    private static final long LULL_MILLIS = 200;
    private static final long LONGEST_MILLIS = 60_000;

    private final LongSupplier clock;
    private long credit = BURST_ROWS;
    private long savedAt;
    private long changedAt;
    private @Nullable Long importedAt;

    /** The clock gives monotonic milliseconds. */
    Thrift(LongSupplier clock) {
        this.clock = clock;
        savedAt = clock.getAsLong();
    }

    /** Somebody is likely to be waiting for an import, so its end is always saved. */
    void changed(boolean byImport) {
        changedAt = clock.getAsLong();
        importedAt = byImport ? Long.valueOf(changedAt) : importedAt;
    }

    boolean isDue(int rows) {
        long now = clock.getAsLong();
        boolean ripe = now - (rows < COMMIT_ROWS ? savedAt : changedAt) >= LULL_MILLIS;
        return now - savedAt >= LONGEST_MILLIS
                || (importedAt != null && now - importedAt >= LULL_MILLIS)
                || (ripe && credit(now) >= rows + COMMIT_ROWS);
    }

    void saved(int rows) {
        long now = clock.getAsLong();
        credit = Math.max(0, credit(now) - rows - COMMIT_ROWS);
        savedAt = now;
        importedAt = null;
    }

    private long credit(long now) {
        return Math.min(BURST_ROWS, credit + (now - savedAt) * ROWS_A_SECOND / 1000);
    }
}
