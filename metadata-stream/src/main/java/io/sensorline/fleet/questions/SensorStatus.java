package io.sensorline.fleet.questions;

import io.sensorline.core.records.MetadataRecord;
import io.sensorline.fleet.state.State;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a sensor stands.
 *
 * @param silentAfterSeconds how long it may be quiet, if that is known
 */
public record SensorStatus(
        String sensor,
        @Nullable String gateway,
        State state,
        boolean late,
        @Nullable Long silentAfterSeconds,
        long readings,
        @Nullable Instant firstTime,
        @Nullable Instant lastTime,
        @Nullable Instant lastSeen,
        List<MetadataRecord.Latest> latest) {}
