package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.Envelope;
import io.sensorline.gateway.spool.Usage;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Says when a lane's pieces are to be sealed: a trickle after an interval, and a backlog once it fills a batch or pauses. */
final class Filling {
    private static final long FULL_BYTES = (Envelope.MAX_FRAMES - 1L) * Envelope.MAX_BYTES;

    /** So much is the end of a backlog, once nothing has come for a moment. */
    private static final long BURST_BYTES = Envelope.MAX_BYTES / 2;

    private static final long LULL_MILLIS = 40;

    private final long intervalMillis;
    private @Nullable Long since;
    private long size;
    private long grewAt;

    Filling(Duration interval) {
        intervalMillis = interval.toMillis();
    }

    /** Takes note of what waits at that time, in monotonic milliseconds. */
    void see(Usage usage, long now) {
        if (usage.pieces() == 0) {
            since = null;
        } else if (since == null) {
            since = now;
        }
        grewAt = usage.unsealedSize() > size ? now : grewAt;
        size = usage.unsealedSize();
    }

    /** Empty if nothing waits. */
    OptionalLong millisLeft(long now) {
        if (since == null) {
            return OptionalLong.empty();
        }
        long dueAt = Math.min(since + intervalMillis, size >= BURST_BYTES ? grewAt + LULL_MILLIS : Long.MAX_VALUE);
        return OptionalLong.of(size > FULL_BYTES ? 0 : Math.max(0, dueAt - now));
    }
}
