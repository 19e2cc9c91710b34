package io.sensorline.router.resends;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.topics.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The sequences of one run that one partition has had. A batch vouches for every sequence since the run's previous one
 * on its partition, so this is one range, but for a while when a batch has overtaken another. A high-water mark would
 * drop the overtaken one.
 */
final class Seen {
    private static final int VERSION = 1;

    /** The value in the resends topic. A range leaves out its start, and takes in its end. */
    record Stored(int version, List<List<Long>> ranges) {}

    private final NavigableMap<Long, Long> endByStart = new TreeMap<>();

    static Seen read(byte[] value) {
        Stored stored = Json.readOwn(new String(value, UTF_8), Stored.class);
        NewerFormat.check(Topic.RESENDS.topicName(), stored.version(), VERSION);
        Seen seen = new Seen();
        stored.ranges().forEach(range -> seen.endByStart.put(range.get(0), range.get(1)));
        return seen;
    }

    byte[] write() {
        List<List<Long>> ranges = new ArrayList<>();
        endByStart.forEach((start, end) -> ranges.add(List.of(start, end)));
        return Json.write(new Stored(VERSION, ranges));
    }

    /** Returns whether the batch is new. */
    boolean add(long previous, long sequence) {
        Map.Entry<Long, Long> before = endByStart.lowerEntry(sequence);
        if (before != null && before.getValue() >= sequence) {
            return false;
        }
        long start = before != null && before.getValue() >= previous ? before.getKey() : previous;
        endByStart.put(start, requireNonNullElse(endByStart.remove(sequence), sequence));
        return true;
    }
}
