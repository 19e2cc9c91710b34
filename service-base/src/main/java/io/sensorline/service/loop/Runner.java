package io.sensorline.service.loop;

import io.sensorline.core.records.NewerFormat;
import io.sensorline.service.Machine;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread of one loop. It is never interrupted, since that would close the files that it is writing. */
public final class Runner {
    private static final Logger LOG = LoggerFactory.getLogger(Runner.class);
    private static final long RETRY_MILLIS = 500;
    private static final long REMINDER_MILLIS = 600_000;
    /** Every wait inside a step is bounded far below this. */
    private static final long STUCK_MILLIS = 300_000;

    private final String name;
    private final Worker worker;
    private final boolean essential;
    private final Thread thread;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Semaphore wakes = new Semaphore(0);
    private volatile @Nullable String problem;
    private volatile long stepStarted = Machine.monotonicMillis();
    private volatile boolean hasStepped;
    private long reportedAt;

    Runner(String name, Worker worker, boolean essential) {
        this.name = name;
        this.worker = worker;
        this.essential = essential;
        thread = Thread.ofPlatform().name(name).daemon().unstarted(this::run);
    }

    /** Ends the loop's rest, or its next one. Any thread may call it. */
    public void wake() {
        wakes.release();
    }

    void start() {
        thread.start();
    }

    void askToStop() {
        stopping.countDown();
        wake();
    }

    void awaitStop(long millis) throws InterruptedException {
        thread.join(Math.max(1, millis));
    }

    String name() {
        return name;
    }

    boolean isEssential() {
        return essential;
    }

    boolean isLive() {
        return thread.isAlive() && Machine.monotonicMillis() - stepStarted < STUCK_MILLIS;
    }

    /** Whether its last step succeeded. */
    boolean isWorking() {
        return hasStepped && problem == null && isLive();
    }

    /** Why the last step failed, if it did. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    private void run() {
        try {
            while (stopping.getCount() > 0) {
                stepStarted = Machine.monotonicMillis();
                turn();
            }
            worker.stop();
        } catch (Throwable e) {
            problem = "ended: " + e;
            LOG.error("{} has ended", name, e);
        }
    }

    private void turn() throws InterruptedException {
        wakes.drainPermits();
        int work;
        try {
            work = worker.step();
        } catch (LoopEnded e) {
            throw e;
        } catch (Exception e) {
            report(e);
            stopping.await(RETRY_MILLIS, TimeUnit.MILLISECONDS);
            return;
        }
        hasStepped = true;
        if (problem != null) {
            LOG.info("{} is working", name);
            problem = null;
        }
        if (work == 0 && stopping.getCount() > 0) {
            wakes.tryAcquire(worker.idleMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void report(Exception failure) {
        boolean plain = failure instanceof Holdup || failure instanceof NewerFormat;
        String message = plain ? String.valueOf(failure.getMessage()) : failure.toString();
        String before = problem;
        boolean same = before != null && withoutNumbers(before).equals(withoutNumbers(message));
        if (!same || stepStarted - reportedAt > REMINDER_MILLIS) {
            LOG.warn("{} is held up, and keeps trying: {}", name, message, plain ? null : failure);
            reportedAt = stepStarted;
        }
        problem = message;
    }

    private static String withoutNumbers(String message) {
        return message.replaceAll("\\d+", "");
    }
}
