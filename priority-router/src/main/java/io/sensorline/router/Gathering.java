package io.sensorline.router;

import io.sensorline.router.route.RawBatch;
import io.sensorline.service.kafka.Poll;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Says when the main loop is to start a transaction. Each one is some twenty synced writes to every card, whatever it
 * holds, so a trickle waits until an interval has passed since the last.
 */
final class Gathering {
    /** Compressed. So much is worth a transaction of its own. */
    private static final long PLENTY_BYTES = 32 * 1024;

    private final long intervalMillis;
    private final LongSupplier clock;
    private long begunAt;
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
            for (ConsumerRecord<byte[], byte[]> record : polls.get(looked).records()) {
                bytes += Math.max(0, record.serializedValueSize());
                due |= bytes >= PLENTY_BYTES || RawBatch.isAwaited(record);
            }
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
        return Math.max(0, begunAt + intervalMillis - clock.getAsLong());
    }
}
