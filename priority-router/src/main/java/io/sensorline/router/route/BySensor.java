package io.sensorline.router.route;

import io.sensorline.core.reading.Buckets;
import io.sensorline.core.reading.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A batch's readings, by sensor. */
final class BySensor {
    private final Map<String, List<Reading>> readings = new LinkedHashMap<>();
    private String lastSensor = "";
    private List<Reading> lastReadings = List.of();

    void add(Reading reading) {
        // A sensor's metrics mostly follow each other.
        if (!reading.sensor().equals(lastSensor)) {
            lastSensor = reading.sensor();
            lastReadings = readings.computeIfAbsent(lastSensor, first -> new ArrayList<>(4));
        }
        lastReadings.add(reading);
    }

    /** Each sensor's, in the order of their lines. */
    Collection<List<Reading>> all() {
        return readings.values();
    }

    /** Hands over the readings of each sensor and bucket, in the order of their lines. */
    void forEachKey(Buckets buckets, BiConsumer<String, List<Reading>> taker) {
        for (List<Reading> own : readings.values()) {
            if (inOneBucket(own, buckets)) {
                taker.accept(buckets.key(own.get(0)), own);
            } else {
                own.stream()
                        .collect(Collectors.groupingBy(buckets::start, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .forEach(part -> taker.accept(buckets.key(part.get(0)), part));
            }
        }
    }

    private static boolean inOneBucket(List<Reading> own, Buckets buckets) {
        long first = buckets.start(own.get(0));
        for (int i = 1; i < own.size(); i++) {
            if (buckets.start(own.get(i)) != first) {
                return false;
            }
        }
        return true;
    }
}
