package io.sensorline.router;

import io.sensorline.router.route.RawBatch;
import io.sensorline.service.kafka.Poll;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Says when the main loop is to start a transaction. Each one is some twenty synced writes to every card, whatever it
 * holds, so batches wait until they are worth one, or an interval has passed since the last.
 */
final class Gathering {
    /** Compressed. So much is worth a transaction. */
    static final long PLENTY_BYTES = 256 * 1024;

    /** So much is the end of a backlog, once nothing has come for a moment. */
    private static final long BURST_BYTES = 32 * 1024;

    private static final long LULL_MILLIS = 120;

    private final long intervalMillis;
    private final LongSupplier clock;
    private long begunAt;
    private long grewAt;
    private int looked;
    private long bytes;
    private boolean due;

    /** The clock gives monotonic milliseconds. */
    Gathering(Duration interval, LongSupplier clock) {
        this.intervalMillis = interval.toMillis();
        this.clock = clock;
        begunAt = clock.getAsLong() - intervalMillis;
    }

    /** Is given the same polls again, with any that have come since, until it is told of a transaction. */
    boolean isDue(List<Poll> polls) {
        for (; looked < polls.size() && !due; looked++) {
            Poll poll = polls.get(looked);
            bytes += poll.bytes();
            grewAt = clock.getAsLong();
            due = bytes >= PLENTY_BYTES || poll.records().stream().anyMatch(RawBatch::isAwaited);
        }
        due |= !polls.isEmpty() && millisLeft() == 0;
        return due;
    }

    /** What a transaction that began then has left over goes into the next at once. */
    void committed(long begun, boolean all) {
        begunAt = begun;
        due = !all;
        looked = 0;
        bytes = 0;
    }

    long millisLeft() {
        long dueAt = Math.min(begunAt + intervalMillis, bytes >= BURST_BYTES ? grewAt + LULL_MILLIS : Long.MAX_VALUE);
        return Math.max(0, dueAt - clock.getAsLong());
    }
}
