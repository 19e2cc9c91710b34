package io.sensorline.core.intake;

import java.util.List;

/**
 * The answer to input that is now in the spool. The router reads it with the same code, so the counts are final.
 *
 * @param rejects the first few
 * @param after to pass with the next part of the same file, so that its first times can be settled
 */
public record Receipt(int readings, int rejected, List<Reject> rejects, String after) {
    /** A line that will go to the rejected topic. Lines count from 1. */
    public record Reject(int line, String cause) {}
}
