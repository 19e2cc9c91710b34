package io.sensorline.archive.api;

import static java.util.Objects.requireNonNull;

import io.sensorline.archive.history.History;
import io.sensorline.archive.store.Snapshot;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Lets a few requests at a time into history, so that they use up neither its memory nor the service's threads. */
public final class Desk {
    private static final int RUNNING_QUERIES = 2;
    private static final int WAITING_QUERIES = 10;
    private static final int EXPORTS = 2;
    private static final Duration TURN = Duration.ofSeconds(10);
    /** Longer than a round takes when history is up to date. */
    private static final Duration QUERY_PATIENCE = Duration.ofMillis(200);

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Uses a snapshot, which is complete if it has all that was archived when the request came. */
    interface Visit<T> {
        T use(Snapshot snapshot, boolean complete) throws IOException, SQLException;
    }

    private final @Nullable History history;
    private final Runnable wake;
    private final Semaphore admitted = new Semaphore(RUNNING_QUERIES + WAITING_QUERIES);
    private final Semaphore queries = new Semaphore(RUNNING_QUERIES, true);
    private final Semaphore exports = new Semaphore(EXPORTS);

    /**
     * Opens the desk.
     *
     * @param history null if it is switched off
     * @param wake ends the rest of its loop
     */
    public Desk(@Nullable History history, Runnable wake) {
        this.history = history;
        this.wake = wake;
    }

    /** Answers from what history has, even if that is not all. */
    <T> T query(Visit<T> visit) throws IOException, InterruptedException {
        return inTurn(admitted, Duration.ZERO, () -> {
            boolean complete;
            try {
                complete = caughtUp(History.Need.QUERY, history().isOpen() ? QUERY_PATIENCE : PATIENCE);
            } catch (Unavailable e) {
                if (!history().isOpen()) {
                    throw e;
                }
                complete = false;
            }
            boolean whole = complete;
            return inTurn(queries, TURN, () -> visit(visit, whole));
        });
    }

    /** Answers only from all that is archived. */
    <T> T export(Visit<T> visit) throws IOException, InterruptedException {
        return inTurn(exports, Duration.ZERO, () -> {
            if (!caughtUp(History.Need.EXPORT, PATIENCE)) {
                throw new Unavailable(
                        "history is catching up, with " + (history().bytesLeft() >> 20) + " MB of the archive to read",
                        true);
            }
            return visit(visit, true);
        });
    }

    long spareBytes() throws IOException {
        return history().spareBytes();
    }

    private interface Turn<T> {
        T take() throws IOException, InterruptedException;
    }

    private static <T> T inTurn(Semaphore places, Duration patience, Turn<T> turn)
            throws IOException, InterruptedException {
        if (!places.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new Unavailable("history is busy with other requests", true);
        }
        try {
            return turn.take();
        } finally {
            places.release();
        }
    }

    private boolean caughtUp(History.Need need, Duration patience) throws InterruptedException {
        CompletableFuture<Void> caughtUp = history().catchUp(need);
        wake.run();
        try {
            caughtUp.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            throw new Unavailable(String.valueOf(requireNonNull(e.getCause()).getMessage()), false);
        }
    }

    private <T> T visit(Visit<T> visit, boolean complete) throws IOException {
        try (Snapshot snapshot = history().snapshot().orElseThrow(() -> new Unavailable("history is starting", true))) {
            return visit.use(snapshot, complete);
        } catch (SQLException e) {
            boolean mending = history().failed(e);
            wake.run();
            throw new Unavailable(
                    "history's store failed: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    mending);
        }
    }

    private History history() {
        if (history == null) {
            throw new Unavailable("history is switched off: set sensorline.archive.history to true", false);
        }
        return history;
    }
}
