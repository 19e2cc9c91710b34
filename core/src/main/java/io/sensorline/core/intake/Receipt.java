package io.sensorline.core.intake;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;

/**
 * The answer to input that is now in the spool. The router reads it with the same code, so the counts are final.
 *
 * @param rejects the first few
 * @param after to pass with the next part of the same file, so that its first times can be settled
 * @param missing values that the input says are not there; they are neither readings nor rejects
 * @param found what was worked out from the input, such as its header, to pass as options with its next part
 */
public record Receipt(
        int readings, int rejected, List<Reject> rejects, String after, int missing, Map<String, String> found) {
    /** An answer that the first release stored has nothing found. */
    public Receipt {
        found = requireNonNullElse(found, Map.of());
    }

    /** A line that will go to the rejected topic. Lines count from 1. */
    public record Reject(int line, String cause) {}
}
