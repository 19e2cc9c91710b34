package io.sensorline.fleet.state;

import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A sensor: the gateway of its newest reading, the span of its event times, and when it was last heard of. */
public record SensorFacts(
        String sensor,
        String gateway,
        long readings,
        Instant firstTime,
        Instant lastTime,
        Instant lastSeen,
        List<MetadataRecord.Latest> latest) {
    private static final int MOST_METRICS = 256;
    private static final Comparator<MetadataRecord.Latest> BY_METRIC =
            Comparator.comparing(MetadataRecord.Latest::metric);

    static SensorFacts none(String sensor) {
        return new SensorFacts(sensor, "", 0, Instant.MAX, Instant.MIN, Instant.MIN, List.of());
    }

    SensorFacts after(MetadataRecord.SensorSummary summary, String through, Instant received) {
        boolean newest = !summary.lastTime().isBefore(lastTime);
        return new SensorFacts(
                sensor,
                newest ? through : gateway,
                readings + summary.count(),
                summary.firstTime().isBefore(firstTime) ? summary.firstTime() : firstTime,
                newest ? summary.lastTime() : lastTime,
                received.isAfter(lastSeen) ? received : lastSeen,
                with(summary.latest()));
    }

    private List<MetadataRecord.Latest> with(List<MetadataRecord.Latest> values) {
        List<MetadataRecord.Latest> merged = new ArrayList<>(latest);
        for (MetadataRecord.Latest value : values) {
            int at = Collections.binarySearch(merged, value, BY_METRIC);
            if (at < 0) {
                merged.add(-at - 1, value);
            } else if (!value.time().isBefore(merged.get(at).time())) {
                merged.set(at, value);
            }
        }
        while (merged.size() > MOST_METRICS) {
            merged.remove(Collections.min(merged, Comparator.comparing(MetadataRecord.Latest::time)));
        }
        return merged;
    }

    /** About how much heap a sensor with these facts takes. */
    int bytes() {
        int bytes = 400 + sensor.length();
        for (MetadataRecord.Latest value : latest) {
            bytes += 130 + value.metric().length() + value.value().length();
        }
        return bytes;
    }
}
