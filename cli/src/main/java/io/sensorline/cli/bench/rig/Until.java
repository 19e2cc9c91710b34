package io.sensorline.cli.bench.rig;

import io.sensorline.cli.console.Problem;
import java.io.IOException;
import java.time.Duration;

/** Waits for conditions. */
public final class Until {
    private static final Duration PATIENCE = Duration.ofMinutes(20);

    /** Throws once it can no longer come true. */
    public interface Condition {
        boolean holds() throws IOException;
    }

    private Until() {}

    public static void holds(String what, long pauseMillis, Condition condition)
            throws IOException, InterruptedException {
        holds(what, pauseMillis, PATIENCE, condition);
    }

    public static void holds(String what, long pauseMillis, Duration patience, Condition condition)
            throws IOException, InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!condition.holds()) {
            if (System.nanoTime() - deadline > 0) {
                throw new Problem("gave up waiting for " + what);
            }
            Thread.sleep(pauseMillis);
        }
    }

    public static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
