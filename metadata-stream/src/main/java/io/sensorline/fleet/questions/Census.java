package io.sensorline.fleet.questions;

import io.sensorline.fleet.state.State;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fleet now.
 *
 * @param states how many sensors are in each state
 * @param share of the expected sensors that are reporting; null if none is expected
 */
public record Census(
        Map<State, Integer> states,
        int late,
        int expected,
        @Nullable Double share) {
    /** Whether a fifth of the fleet, or more, has stopped reporting between the two shares. */
    public static boolean isDrop(double before, double after) {
        return Math.round(1000 * (before - after)) >= 200;
    }

    public int count(State state) {
        return states.getOrDefault(state, 0);
    }
}
