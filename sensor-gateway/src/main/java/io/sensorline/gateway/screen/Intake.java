package io.sensorline.gateway.screen;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.Inputs;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The way into the spool for every source: stamps input with its arrival, screens it, and commits it. */
public final class Intake {
    /** How fresh some input is. */
    public enum Pace {
        /** Written a moment ago, so a row without a time takes its arrival. */
        LIVE,
        /** Waiting for some time, and still screened. */
        BACKLOG,
        /** Old, and kept off the express lane. */
        IMPORT
    }

    private final Screen screen;
    private final Inputs inputs;
    private final Options site;
    private final Counter missing;
    private final Spool spool;
    private final ZoneId zone;
    private final Supplier<Moment> clock;
    private final Map<Lane, Counter> accepted = new EnumMap<>(Lane.class);

    public Intake(Rules rules, Spool spool, ZoneId zone, InstantSource clock, MeterRegistry meters) {
        this(rules, new Inputs(Map.of()), spool, zone, () -> new Moment(clock.instant(), null), meters);
    }

    public Intake(Rules rules, Inputs inputs, Spool spool, ZoneId zone, Supplier<Moment> clock, MeterRegistry meters) {
        this.screen = new Screen(rules);
        this.inputs = inputs;
        this.missing = Counter.builder("sensorline.gateway.values.missing")
                .description("Values that files and requests said were not there")
                .register(meters);
        this.site = Options.NONE.with(Options.SITE_ZONE, zone.getId());
        this.spool = spool;
        this.zone = zone;
        this.clock = clock;
        for (Lane lane : Lane.values()) {
            accepted.put(
                    lane,
                    Counter.builder("sensorline.gateway.lines.accepted")
                            .description("Lines committed to the spool; a row of several values counts for each")
                            .tag("lane", lane.word())
                            .register(meters));
        }
    }

    /** The site's zone. */
    public ZoneId zone() {
        return zone;
    }

    /** What the settings say of a source, the site's zone included. */
    public Options optionsFor(String source) {
        return site.with(inputs.optionsFor(source));
    }

    /**
     * Screens input of any format. Rows that take their time from a clock that may be wrong are held.
     *
     * @param options those of this input, which win over its source's settings
     * @param mark a {@link LineOrder#mark()}
     */
    public Screened screen(byte[] input, String source, Options options, boolean urgent, Pace pace, String mark) {
        Options all = optionsFor(source).with(options);
        Moment now = clock.get();
        Screened screened = screen.screen(input, new Screen.Origin(source, urgent, pace, now.time()), all, mark);
        if (now.doubt() == null || all.given(Options.ARRIVAL) != null) {
            return screened;
        }
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : screened.pieces()) {
            pieces.addAll(piece.context().stamped() ? now.toTheSecond().guard(List.of(piece)) : List.of(piece));
        }
        return new Screened(pieces, screened.receipt());
    }

    /** Screens lines that the gateway wrote itself, to which no setting applies but renaming. */
    public Screened screen(byte[] lines, Context context, boolean live, String mark) {
        return own(lines, context, live ? Pace.LIVE : Pace.BACKLOG, mark);
    }

    /** The same, for lines that are to keep off the express lane. */
    public Screened imported(byte[] lines, Context context, String mark) {
        return own(lines, context, Pace.IMPORT, mark);
    }

    private Screened own(byte[] lines, Context context, Pace pace, String mark) {
        String renames = optionsFor(context.source()).given(Options.RENAME);
        Options options = Options.of(context).finding(Options.FORMAT, context.format());
        Screen.Origin origin = new Screen.Origin(
                context.source(), context.urgent(), pace, clock.get().time());
        return screen.screen(lines, origin, renames == null ? options : options.with(Options.RENAME, renames), mark);
    }

    public Piece fragment(byte[] input, Context context, Context.Fragment kind) {
        return Cutter.fragment(Lane.ORDINARY, context, kind, clock.get().time(), input);
    }

    /** For input that has been accepted. */
    public void countMissing(Receipt receipt) {
        missing.increment(receipt.missing());
    }

    /** Returns once the pieces and the memos are on the disk. */
    public void accept(List<Piece> pieces, List<Memo> memos) {
        spool.accept(pieces, memos);
        pieces.forEach(piece -> requireNonNull(accepted.get(piece.lane())).increment(piece.lines()));
    }
}
