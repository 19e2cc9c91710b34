package io.sensorline.gateway.clock;

import io.sensorline.core.batch.Timing;
import java.time.Instant;
import java.time.InstantSource;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * The gateway's time. All that is ever in doubt is when this boot began: the monotonic clock gives the rest, and on
 * Linux it is the same for every process of a boot. Once a witness has said when that was, the time stays sure, even
 * if the witness goes away or somebody sets the system's clock wrong.
 *
 * <p>One thread calls {@link #look()}; any may ask the time.
 */
public final class GatewayClock implements InstantSource {
    /** Says when this boot began, in epoch milliseconds, if it knows. It may block. */
    public interface Witness {
        /** The supplier says when it began by the system's clock. */
        OptionalLong bootBegan(LongSupplier bySystem);
    }

    /** No clock that is right shows a time before this program was written. */
    private static final long EARLIEST = Instant.parse("2025-01-01T00:00:00Z").toEpochMilli();
    /** A smaller difference is no step of the clock, and no error worth correcting. */
    private static final long SLACK_MILLIS = 1000;

    /** When this boot began: by the system's clock at the last look, and truly. */
    private record View(long bySystem, OptionalLong truly) {}

    private final String boot;
    private final InstantSource system;
    private final LongSupplier uptime;
    private final Witness witness;
    private volatile View view;

    /** The last argument is what an earlier run learned in this boot. */
    public GatewayClock(String boot, InstantSource system, LongSupplier uptime, Witness witness, OptionalLong began) {
        this.boot = boot;
        this.system = system;
        this.uptime = uptime;
        this.witness = witness;
        view = new View(0, began);
        look();
    }

    public Moment now() {
        View seen = view;
        Instant shown = system.instant();
        long up = uptime.getAsLong();
        // After a step, or a suspension, nothing is sure until the witness has been asked again.
        if (seen.truly().isEmpty() || !agree(shown.toEpochMilli() - up, seen.bySystem())) {
            return new Moment(shown, new Timing(Timing.State.HELD, boot, up));
        }
        long began = seen.truly().getAsLong();
        return new Moment(agree(began, seen.bySystem()) ? shown : Instant.ofEpochMilli(began + up), null);
    }

    /** The best guess, sure or not. */
    @Override
    public Instant instant() {
        return now().time();
    }

    public boolean isSure() {
        return view.truly().isPresent();
    }

    String boot() {
        return boot;
    }

    /** Asks the witness, and returns when this boot began, if that is known. */
    OptionalLong look() {
        // Before the witness, so that a step which it has not seen is still noticed.
        long bySystem = bySystem();
        OptionalLong known = view.truly();
        OptionalLong said = witness.bootBegan(this::bySystem);
        boolean news = said.isPresent()
                && said.getAsLong() + uptime.getAsLong() >= EARLIEST
                && (known.isEmpty() || !agree(said.getAsLong(), known.getAsLong()));
        view = new View(bySystem, news ? said : known);
        return view.truly();
    }

    private long bySystem() {
        return system.millis() - uptime.getAsLong();
    }

    private static boolean agree(long one, long other) {
        return Math.abs(one - other) <= SLACK_MILLIS;
    }
}
