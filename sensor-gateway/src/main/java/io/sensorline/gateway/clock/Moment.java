package io.sensorline.gateway.clock;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.batch.Lane;
import io.sensorline.core.batch.Timing;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One look at the gateway's clock.
 *
 * @param doubt set if the time may be wrong: what it takes to work out the true one later
 */
public record Moment(Instant time, @Nullable Timing doubt) {
    /** The start of its second. */
    public Moment toTheSecond() {
        Timing earlier = doubt == null
                ? null
                : new Timing(
                        doubt.state(),
                        doubt.boot(),
                        requireNonNull(doubt.uptimeMillis()) - Math.floorMod(time.toEpochMilli(), 1000L));
        return new Moment(time.truncatedTo(ChronoUnit.SECONDS), earlier);
    }

    /**
     * What the spool must get for pieces whose readings took this moment as their time. If that may be wrong they are
     * held, and urgent ones send a copy ahead.
     */
    public List<Piece> guard(List<Piece> pieces) {
        if (doubt == null) {
            return pieces;
        }
        List<Piece> guarded = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.lane() == Lane.EXPRESS) {
                guarded.add(piece.in(Lane.EXPRESS, doubt.become(Timing.State.PROVISIONAL)));
            }
            guarded.add(piece.in(piece.lane(), doubt));
        }
        return guarded;
    }
}
