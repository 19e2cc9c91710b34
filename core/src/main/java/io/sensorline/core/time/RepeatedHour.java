package io.sensorline.core.time;

import org.jspecify.annotations.Nullable;

/** Decides what a local time means when the clocks showed it twice. */
public interface RepeatedHour {
    /**
     * Chooses between two epoch seconds, or returns null if there is no telling.
     *
     * @param series the same for all readings of one metric from one sensor
     */
    @Nullable
    Fold settle(long earlier, long later, int series);

    /** Hears the time of every reading, in the order of the lines. */
    default void passed(long epochSecond, int series) {}

    /** Applies a decision that was taken already. */
    static RepeatedHour settledAs(@Nullable Fold fold) {
        return (_, _, _) -> fold;
    }
}
