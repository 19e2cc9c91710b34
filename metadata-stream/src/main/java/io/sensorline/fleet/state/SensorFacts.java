package io.sensorline.fleet.state;

import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import java.util.List;

/** A sensor: the gateway of its newest reading, the span of its event times, and when it was last heard of. */
public record SensorFacts(
        String sensor,
        String gateway,
        long readings,
        Instant firstTime,
        Instant lastTime,
        Instant lastSeen,
        List<MetadataRecord.Latest> latest) {}
