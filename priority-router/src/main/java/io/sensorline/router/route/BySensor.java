package io.sensorline.router.route;

import io.sensorline.core.reading.Buckets;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A batch's readings, by sensor. One serves batch after batch, since they mostly have the same sensors, and the collector
 * would otherwise copy each batch's several times over. Not for several threads.
 */
final class BySensor {
    private static final int REMEMBERED_SENSORS = 20_000;

    /** One sensor's rows, as a chain. */
    private static final class Share {
        final String sensor;
        int count;
        int first;
        int last;

        /** The sensor that came after this one the last time. */
        Share next = this;

        Share(String sensor) {
            this.sensor = sensor;
        }
    }

    final ReadingTable table = new ReadingTable();

    private final Map<String, Share> known = new HashMap<>();
    private final List<Share> present = new ArrayList<>();
    private Share current = new Share("");

    /** For each row, the next of its sensor. */
    private int[] chain = {};

    void clear() {
        table.clear();
        present.forEach(share -> share.count = 0);
        present.clear();
        if (known.size() > REMEMBERED_SENSORS) {
            known.clear();
            current = new Share("");
        }
    }

    void add(Reading reading) {
        Share share = share(reading.sensor());
        int row = table.add(reading);
        if (row == chain.length) {
            chain = Arrays.copyOf(chain, row + row / 2 + 1);
        }
        if (share.count++ == 0) {
            share.first = row;
            present.add(share);
        } else {
            chain[share.last] = row;
        }
        share.last = row;
    }

    /** A sensor's metrics mostly follow each other, and sensors mostly come round in the same order. */
    private Share share(String sensor) {
        if (!sensor.equals(current.sensor)) {
            if (!sensor.equals(current.next.sensor)) {
                current.next = known.computeIfAbsent(sensor, Share::new);
            }
            current = current.next;
        }
        return current;
    }

    private int[] rows(Share share) {
        int[] rows = new int[share.count];
        rows[0] = share.first;
        for (int i = 1; i < rows.length; i++) {
            rows[i] = chain[rows[i - 1]];
        }
        return rows;
    }

    /** Hands over each sensor's rows, in the order of their lines. */
    void forEach(BiConsumer<String, int[]> taker) {
        present.forEach(share -> taker.accept(share.sensor, rows(share)));
    }

    /** Divides one sensor's rows among their keys. */
    List<int[]> byBucket(int[] rows, Buckets buckets) {
        if (endOfBucket(rows, 0, buckets) == rows.length) {
            return List.of(rows);
        }
        Map<Long, List<int[]>> stretches = new LinkedHashMap<>();
        for (int from = 0; from < rows.length; ) {
            int to = endOfBucket(rows, from, buckets);
            stretches
                    .computeIfAbsent(buckets.start(table.time(rows[from])), _ -> new ArrayList<>())
                    .add(Arrays.copyOfRange(rows, from, to));
            from = to;
        }
        return stretches.values().stream().map(BySensor::joined).toList();
    }

    private static int[] joined(List<int[]> stretches) {
        return stretches.size() == 1
                ? stretches.getFirst()
                : stretches.stream().flatMapToInt(Arrays::stream).toArray();
    }

    /** Where the rows from there on first leave their bucket. */
    private int endOfBucket(int[] rows, int from, Buckets buckets) {
        long start = buckets.start(table.time(rows[from]));
        int end = from + 1;
        while (end < rows.length && buckets.holds(start, table.time(rows[end]))) {
            end++;
        }
        return end;
    }
}
