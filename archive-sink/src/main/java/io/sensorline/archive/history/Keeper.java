package io.sensorline.archive.history;

import io.sensorline.archive.store.HistoryStore;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the store open, or says why it cannot. The store is derived, so the cure for all that may be wrong with it is
 * to discard it. DuckDB is native code, and its crash is the sink's: a store that keeps coinciding with one is
 * discarded, and if that does not help, DuckDB is started only for an export.
 */
public final class Keeper {
    private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);
    private static final long TRIAL_MILLIS = 120_000;
    private static final int DEATHS_TO_DISCARD = 3;
    private static final int DEATHS_TO_STAY_SHUT = 5;
    /** DuckDB's failures have no codes. These are the ones that are no fault of the file. */
    private static final Pattern OUTSIDE = Pattern.compile(
            "Out of Memory|No space left|quota|Could not set lock|Permission denied|Read-only file|Too many open files");

    private static final Pattern DAMAGE =
            Pattern.compile("[Cc]orrupt|checksum|Serialization Error|Could not read (enough|all) bytes");

    /** Opens the store at a path, with a folder to work in. */
    public interface Opener {
        HistoryStore open(Path file, Path work) throws SQLException;
    }

    private final Home home;
    private final Opener opener;
    private final LongSupplier millis;
    private final AtomicLong rebuilds = new AtomicLong();
    private volatile @Nullable HistoryStore store;
    private volatile @Nullable String condemned;
    private volatile boolean invalid;
    private boolean started;
    private long trialEnds = Long.MAX_VALUE;

    public Keeper(Home home, Opener opener, LongSupplier millis) {
        this.home = home;
        this.opener = opener;
        this.millis = millis;
    }

    /** The store, opened or made anew if need be. It is the same object for as long as it stays open. */
    HistoryStore store(boolean demanded) throws IOException, SQLException {
        if (millis.getAsLong() >= trialEnds) {
            endTrial();
        }
        if (home.isInTheWay()) {
            condemned = "the archive needs its room on the disk";
        }
        if (invalid || condemned != null) {
            close();
        }
        discardIfCondemned();
        if (home.spareBytes() <= 0) {
            throw new Holdup("the disk is nearly full, and history leaves the rest to the archive");
        }
        HistoryStore open = store;
        if (open == null) {
            open = open(demanded);
            store = open;
        }
        return open;
    }

    /** Any thread may call it. */
    Optional<Snapshot> snapshot() throws IOException, SQLException {
        HistoryStore open = store;
        return open == null ? Optional.empty() : Optional.of(open.snapshot(Math.max(0, home.spareBytes()) / 2));
    }

    /** Hears of a failure in any thread, and acts on it at the next step. Returns whether it is damage. */
    boolean failed(SQLException failure, boolean writing) {
        String message = String.valueOf(failure.getMessage());
        // A fault of DuckDB's that only a query meets would come back in a new store.
        boolean internal = message.contains("INTERNAL Error");
        if ((DAMAGE.matcher(message).find() || (internal && writing))
                && !OUTSIDE.matcher(message).find()) {
            condemned = message;
            return true;
        }
        if (writing || internal || message.contains("FATAL")) {
            invalid = true;
        }
        return false;
    }

    /** Has the next step drop what the store has not committed. */
    void reopen() {
        invalid = true;
    }

    boolean isOpen() {
        return store != null;
    }

    Home home() {
        return home;
    }

    /** How often all or part of the store has been dropped, to be read again. */
    AtomicLong rebuilds() {
        return rebuilds;
    }

    void stop() throws IOException {
        close();
        if (started) {
            endTrial();
        }
    }

    private HistoryStore open(boolean demanded) throws IOException, SQLException {
        Path work = home.emptyWork();
        if (!started) {
            long deaths = home.earlyDeaths();
            if (deaths >= DEATHS_TO_STAY_SHUT && !demanded) {
                throw new Holdup("archive-sink has died " + deaths
                        + " times in a row soon after it started history, which now starts only for an export");
            }
            if (deaths == DEATHS_TO_DISCARD) {
                condemned = "archive-sink has died " + deaths + " times in a row soon after it opened it";
                discardIfCondemned();
            }
            home.mayDie();
            started = true;
            trialEnds = millis.getAsLong() + TRIAL_MILLIS;
        }
        try {
            return opener.open(home.store(), work);
        } catch (SQLException | UncheckedIOException e) {
            if (OUTSIDE.matcher(String.valueOf(e.getMessage())).find() || !Files.exists(home.store())) {
                throw e;
            }
            condemned = e.getMessage();
            discardIfCondemned();
            return opener.open(home.store(), work);
        }
    }

    private void discardIfCondemned() throws IOException {
        String why = condemned;
        if (why != null) {
            LOG.warn("{} is discarded, and will be made again from the archive: {}", home.store(), why);
            home.discard();
            rebuilds.incrementAndGet();
            condemned = null;
        }
    }

    private void endTrial() throws IOException {
        home.survived();
        trialEnds = Long.MAX_VALUE;
    }

    private void close() {
        HistoryStore open = store;
        store = null;
        invalid = false;
        try {
            if (open != null) {
                open.close();
            }
        } catch (SQLException e) {
            LOG.warn("{} was not closed cleanly: {}", home.store(), e.getMessage());
        }
    }
}
