package io.sensorline.gateway.clock;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.batch.Timing;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The clock's loop. It notes in the spool when this boot began, and releases held pieces: with their true time if it
 * is known when their boot began, and as lost if that boot is over and it never was.
 */
public final class Timekeeper implements Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Timekeeper.class);
    /** Under a second, so that a step of the clock costs few samples their place on the ordinary way. */
    private static final long LOOK_MILLIS = 500;

    private static final String WHY = "nothing has vouched for this machine's clock since it started";

    private final GatewayClock clock;
    private final Spool spool;

    public Timekeeper(GatewayClock clock, Spool spool) {
        this.clock = clock;
        this.spool = spool;
    }

    /** What the spool remembers of when a boot began. */
    public static OptionalLong began(Spool spool, String boot) {
        return spool.memo(Memo.Kind.BOOT, boot).filter(text -> text.matches("-?\\d{1,18}")).stream()
                .mapToLong(Long::parseLong)
                .findFirst();
    }

    /** Any thread may call it. */
    public long heldLines() {
        return spool.usage().heldLines();
    }

    /** For the heartbeat. Any thread may call it. */
    public Heartbeat.@Nullable UnsureClock unsureClock() {
        return clock.isSure() ? null : new Heartbeat.UnsureClock(WHY, heldLines());
    }

    @Override
    public int step() {
        OptionalLong began = clock.look();
        if (began.isPresent() && !began.equals(began(spool, clock.boot()))) {
            spool.accept(List.of(), List.of(new Memo(Memo.Kind.BOOT, clock.boot(), Long.toString(began.getAsLong()))));
        }
        int released = heldLines() == 0 ? 0 : spool.release(this::release);
        if (released == 0 && began.isEmpty()) {
            throw new Holdup(("%s, so readings that take their time from it are held (%d lines). "
                            + "Give it a time service, or see gateway.clock in the settings")
                    .formatted(WHY, heldLines()));
        }
        if (released > 0 && heldLines() == 0) {
            LOG.info("no readings are held any more");
        }
        return released;
    }

    @Override
    public long idleMillis() {
        return LOOK_MILLIS;
    }

    private Optional<Piece> release(Piece held) {
        Timing timing = held.context().timing();
        if (timing == null || timing.uptimeMillis() == null) {
            // The card has damaged its context, and a router will say so.
            return Optional.of(held.in(Lane.ORDINARY, new Timing(Timing.State.LOST, "unknown", null)));
        }
        OptionalLong began = began(spool, timing.boot());
        if (began.isEmpty() && timing.boot().equals(clock.boot())) {
            return Optional.empty();
        }
        Piece lost = held.in(Lane.ORDINARY, timing.become(Timing.State.LOST));
        if (began.isEmpty()) {
            return Optional.of(lost);
        }
        Instant time = Instant.ofEpochMilli(began.getAsLong() + timing.uptimeMillis());
        Timing recovered = held.lane() == Lane.EXPRESS ? timing.become(Timing.State.RECOVERED) : null;
        try {
            return Optional.of(Restamp.at(time, held.in(Lane.ORDINARY, recovered)));
        } catch (RuntimeException damaged) {
            return Optional.of(lost);
        }
    }
}
