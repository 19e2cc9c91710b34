package io.sensorline.gateway.screen;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.time.LineOrder;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The way into the spool for every source: stamps input with its arrival, screens it, and commits it. */
public final class Intake {
    private final Screen screen;
    private final Spool spool;
    private final ZoneId zone;
    private final InstantSource clock;
    private final Map<Lane, Counter> accepted = new EnumMap<>(Lane.class);

    public Intake(Rules rules, Spool spool, ZoneId zone, InstantSource clock, MeterRegistry meters) {
        this.screen = new Screen(rules);
        this.spool = spool;
        this.zone = zone;
        this.clock = clock;
        for (Lane lane : Lane.values()) {
            accepted.put(
                    lane,
                    Counter.builder("sensorline.gateway.lines.accepted")
                            .description("Lines committed to the spool")
                            .tag("lane", lane.word())
                            .register(meters));
        }
    }

    /** The site's zone. */
    public ZoneId zone() {
        return zone;
    }

    /** See {@link LineOrder#LineOrder} for the last two. */
    public Screened screen(byte[] input, Context context, boolean live, String mark) {
        Instant arrival = clock.instant();
        return screen.screen(input, context, arrival, new LineOrder(arrival, live, mark));
    }

    public Screened imported(byte[] input, Context context, String mark) {
        Instant arrival = clock.instant();
        return screen.pass(input, context, arrival, new LineOrder(arrival, false, mark));
    }

    public Piece fragment(byte[] input, Context context, Context.Fragment kind) {
        return Cutter.fragment(Lane.ORDINARY, context, kind, clock.instant(), input);
    }

    /** Returns once the pieces and the memos are on the disk. */
    public void accept(List<Piece> pieces, List<Memo> memos) {
        spool.accept(pieces, memos);
        pieces.forEach(piece -> requireNonNull(accepted.get(piece.lane())).increment(piece.lines()));
    }
}
