package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.batch.Lane;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** When a heartbeat is due. After half its interval one rides in any batch; after the whole, it goes alone. */
public final class Heartbeats {
    private static final Context CONTEXT = Context.lines("heartbeat", ZoneOffset.UTC);

    private final long intervalMillis;
    private final Supplier<Heartbeat> source;
    private @Nullable Long lastAt;

    public Heartbeats(Duration interval, Supplier<Heartbeat> source) {
        this.intervalMillis = interval.toMillis();
        this.source = source;
    }

    @Nullable
    Heartbeat toRide(long now) {
        return lastAt == null || now - lastAt >= intervalMillis / 2 ? take(now) : null;
    }

    Optional<Batch> alone(long now, Lane lane, Sealer sealer) {
        if (lastAt != null && now - lastAt < intervalMillis) {
            return Optional.empty();
        }
        Heartbeat heartbeat = take(now);
        Piece nothing = new Piece(lane, CONTEXT, heartbeat.clock(), 0, 0, 0, Compression.compress(new byte[0]));
        return Optional.of(sealer.seal(List.of(nothing), heartbeat));
    }

    private Heartbeat take(long now) {
        lastAt = now;
        return source.get();
    }
}
