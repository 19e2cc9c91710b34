package io.sensorline.archive.history;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.archive.Pace;
import io.sensorline.archive.file.Activity;
import io.sensorline.archive.store.HistoryStore;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.archive.store.Source;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * History's loop. It shares no lock with the archive, only reads its files, and keeps its own failures to itself. The
 * methods of {@link Worker} are for the loop's thread, and the rest for any.
 */
public final class History implements Worker {
    private static final long RETRY_MILLIS = 30_000;

    private final Path archive;
    private final ZoneId zone;
    private final Activity activity;
    private final Keeper keeper;
    private final LongSupplier millis;
    private final Pace pace;
    /** For the round that begins next. */
    private volatile Round coming = new Round();

    private @Nullable Round running;
    private @Nullable HistoryStore mirrored;
    private @Nullable Mirror mirror;
    private long retryAt;
    private volatile @Nullable Holdup problem;
    private volatile long wholeAt;
    private volatile long bytesLeft;
    private volatile Source.Totals totals = Source.Totals.NONE;

    private static final class Round {
        final CompletableFuture<Void> ended = new CompletableFuture<>();
        volatile boolean hurried;
        volatile boolean demanded;
        long began;
    }

    /** How much someone who waits for history may disturb. */
    public enum Need {
        /** Only a store that is not open yet is worth a burst's time. */
        QUERY,
        /** Neither a burst nor an earlier failure puts it off. */
        EXPORT
    }

    public History(Path archive, ZoneId zone, Activity activity, Keeper keeper, LongSupplier millis) {
        this.archive = archive;
        this.zone = zone;
        this.activity = activity;
        this.keeper = keeper;
        this.millis = millis;
        pace = new Pace(activity, millis);
        wholeAt = millis.getAsLong();
    }

    /** Completes once the store has all that the archive has now, or fails with the {@link Holdup} that prevents it. */
    public CompletableFuture<Void> catchUp(Need need) {
        Round round = coming;
        if (need == Need.EXPORT) {
            round.demanded = true;
        } else if (!keeper.isOpen()) {
            round.hurried = true;
        }
        return round.ended.copy();
    }

    /** Empty while the store is not open. */
    public Optional<Snapshot> snapshot() throws IOException, SQLException {
        return keeper.snapshot();
    }

    /** Tells of a snapshot's failure, which may be the first sign of damage. Returns whether a new store will cure it. */
    public boolean failed(SQLException failure) {
        return keeper.failed(failure, false);
    }

    public boolean isOpen() {
        return keeper.isOpen();
    }

    public long spareBytes() throws IOException {
        return keeper.home().spareBytes();
    }

    public long bytesLeft() {
        return bytesLeft;
    }

    public void register(MeterRegistry meters) {
        gauge(
                meters,
                "lag.seconds",
                "Time since history last had all of the archive",
                () -> (millis.getAsLong() - wholeAt) / 1000.0);
        gauge(meters, "readings", "Readings in history", () -> totals.readings());
        gauge(meters, "unreadable.lines", "Lines of the archive that are no readings", () -> totals.unreadable());
        FunctionCounter.builder("sensorline.history.rebuilds", keeper.rebuilds(), AtomicLong::get)
                .description("Times that history dropped all that it had of a file, or of the archive")
                .register(meters);
    }

    private static void gauge(MeterRegistry meters, String name, String description, Supplier<Number> value) {
        Gauge.builder("sensorline.history." + name, value)
                .description(description)
                .register(meters);
    }

    @Override
    public int step() {
        long started = millis.getAsLong();
        Round next = coming;
        boolean demanded = next.demanded || (running != null && running.demanded);
        Holdup last = problem;
        if (last != null && started < retryAt && !demanded) {
            throw fail(last);
        }
        if (!mayWork(demanded, next.hurried)) {
            return 0;
        }
        try {
            return work(started, demanded);
        } catch (SQLException e) {
            keeper.failed(e, true);
            throw failAnew(new Holdup("history's store failed", e));
        } catch (Holdup e) {
            throw failAnew(e);
        } catch (IOException e) {
            throw failAnew(new Holdup("history cannot run", e));
        } catch (RuntimeException | LinkageError e) {
            // An Error would end the loop, and have the sink restarted for want of DuckDB's library.
            // Half of a chunk may have been added.
            keeper.reopen();
            throw failAnew(new Holdup("history cannot run", e));
        } finally {
            pace.workedSince(started);
        }
    }

    @Override
    public long idleMillis() {
        return pace.idleMillis();
    }

    @Override
    public void stop() throws IOException {
        if (mirror != null) {
            mirror.close();
        }
        keeper.stop();
    }

    private boolean mayWork(boolean demanded, boolean hurried) {
        if (mirror == null && (demanded || hurried)) {
            pace.endStart();
        }
        // Until the archive has been settled once, it may have holes that a power cut left.
        return (pace.mayWork() || demanded || hurried) && (mirror != null || demanded || activity.isSettled());
    }

    private int work(long now, boolean demanded) throws IOException, SQLException {
        if (running == null) {
            running = takeComing();
            running.began = now;
        }
        HistoryStore store = keeper.store(demanded);
        if (mirror == null || !store.equals(mirrored)) {
            if (mirror != null) {
                mirror.close();
            }
            mirror = new Mirror(archive, store, zone, activity, millis, keeper.rebuilds()::incrementAndGet);
            mirrored = store;
        }
        boolean whole;
        try {
            whole = mirror.step();
        } finally {
            totals = store.totals();
        }
        bytesLeft = mirror.bytesLeft();
        if (!whole) {
            return 1;
        }
        problem = null;
        wholeAt = running.began;
        running.ended.complete(null);
        running = null;
        // No rest if someone has asked during this round.
        return coming.ended.getNumberOfDependents();
    }

    private Round takeComing() {
        Round taken = coming;
        coming = new Round();
        return taken;
    }

    private Holdup failAnew(Holdup holdup) {
        problem = holdup;
        retryAt = millis.getAsLong() + RETRY_MILLIS;
        // The round that follows must list the files afresh.
        mirrored = null;
        return fail(holdup);
    }

    private Holdup fail(Holdup holdup) {
        Round failed = running != null ? running : takeComing();
        running = null;
        failed.ended.completeExceptionally(holdup);
        return holdup;
    }
}
