package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.batch.Timing;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Lines that arrived together, for one lane.
 *
 * @param records the most that a router will make of them
 * @param size of the lines before compression
 */
@SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
public record Piece(Lane lane, Context context, Instant arrival, int lines, int records, int size, byte[] compressed) {
    public Piece in(Lane newLane, @Nullable Timing timing) {
        return new Piece(newLane, context.withTiming(timing), arrival, lines, records, size, compressed);
    }

    /** Whether it must stay in the spool until its true time is known. */
    boolean isHeld() {
        Timing timing = context.timing();
        return timing != null && timing.state() == Timing.State.HELD;
    }
}
