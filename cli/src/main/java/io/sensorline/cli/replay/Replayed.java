package io.sensorline.cli.replay;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.intake.Entry;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.records.RejectedRecord;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The ledger's note of one batch: which of its rejected bytes have given their readings. It changes as rows are added.
 *
 * @param ranges each start, with its end
 * @param partly the rows that have given only some of their readings, by their start
 */
record Replayed(int version, NavigableMap<Integer, Integer> ranges, Map<Integer, Rest> partly) {
    static final String PREFIX = "replay/";
    private static final int VERSION = 1;

    /** Where a row ends, and its columns that are still rejected. */
    record Rest(int end, List<String> columns) {}

    static Replayed none() {
        return new Replayed(VERSION, new TreeMap<>(), new TreeMap<>());
    }

    static Replayed of(Entry entry) {
        Replayed note = Json.readOwn(entry.note(), Replayed.class);
        NewerFormat.check("the gateway's note of an earlier replay", note.version(), VERSION);
        return note;
    }

    /** Rows that only a line end parts share a range, so a batch that is replayed whole takes one. */
    void add(int start, int end, List<String> columnsLeft) {
        if (!columnsLeft.isEmpty()) {
            partly.put(start, new Rest(end, columnsLeft));
            return;
        }
        partly.remove(start);
        Map.Entry<Integer, Integer> before = ranges.floorEntry(start);
        int from = before != null && before.getValue() >= start - 1 ? before.getKey() : start;
        ranges.put(from, requireNonNullElse(ranges.remove(end + 1), end));
    }

    boolean covers(RejectedRecord reject) {
        Map.Entry<Integer, Integer> range = ranges.floorEntry(reject.offset());
        return range != null && range.getValue() >= reject.offset() + reject.length();
    }
}
