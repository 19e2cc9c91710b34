package io.sensorline.fleet.cluster;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline, as last seen.
 *
 * @param replicas null until the brokers have been asked
 * @param stages none while their offsets cannot be had
 * @param linesPerSecond from all gateways, over the last minute
 * @param currentUntil the monotonic time until which it may be taken that whatever a gateway sends gets here at once
 */
public record Pipeline(@Nullable Replicas replicas, List<Stage> stages, double linesPerSecond, long currentUntil) {
    static final Pipeline UNKNOWN = new Pipeline(null, List.of(), 0, Long.MIN_VALUE);

    public boolean isCurrent(long now) {
        return now <= currentUntil;
    }
}
