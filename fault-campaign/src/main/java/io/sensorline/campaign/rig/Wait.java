package io.sensorline.campaign.rig;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waiting, always with an end. */
public final class Wait {
    /** Several times what the slowest recovery takes on two busy cores. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private Wait() {}

    /** Returns once the condition holds, or throws {@link Stuck}. */
    public static void until(String awaited, BooleanSupplier condition) {
        forValue(awaited, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty());
    }

    /** Returns the first value that a look finds, or throws {@link Stuck}. */
    public static <T> T forValue(String awaited, Supplier<Optional<T>> look) {
        long start = System.nanoTime();
        while (true) {
            Optional<T> found = look.get();
            if (found.isPresent()) {
                return found.get();
            }
            if (since(start).compareTo(PATIENCE) > 0) {
                throw new Stuck(awaited, PATIENCE);
            }
            sleep(BETWEEN_LOOKS);
        }
    }

    public static void sleep(Duration time) {
        try {
            Thread.sleep(Math.max(0, time.toMillis()));
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    public static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    /** Nothing in the campaign interrupts a thread, so an interruption ends it. */
    public static IllegalStateException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new IllegalStateException(cause);
    }
}
