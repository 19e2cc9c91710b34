package io.sensorline.archive.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.core.reading.EventTime;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The readings that are not settled yet, packed in memory. Java sorts them far more cheaply than DuckDB does. */
final class Run {
    /** With the chunk that passes it, this still fits a buffer of 32 MB. */
    private static final int FULL_BYTES = 28 << 20;

    private static final int DIGITS_AT = 22;

    private final int fullReadings;
    private ByteBuffer rows = ByteBuffer.allocate(1 << 16);
    /** For each reading, its sensor and then its place in the rows. */
    private long[] keys = new long[1 << 10];

    private int size;

    /** One reading, with ids for its names. */
    record Row(int source, int sensor, int metric, EventTime time, String digits) {}

    Run(int fullReadings) {
        this.fullReadings = fullReadings;
    }

    void add(Row row) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2);
        }
        if (rows.remaining() < DIGITS_AT + row.digits.length()) {
            rows = ByteBuffer.allocate(rows.capacity() * 2).put(rows.flip());
        }
        keys[size++] = (long) row.sensor << Integer.SIZE | rows.position();
        rows.putInt(row.source)
                .putInt(row.metric)
                .putLong(row.time.epochSecond())
                .putInt(row.time.nano())
                .put((byte) row.time.precision())
                .put((byte) row.digits.length())
                .put(row.digits.getBytes(ISO_8859_1));
    }

    Row get(int index) {
        int at = (int) keys[index];
        return new Row(
                rows.getInt(at),
                (int) (keys[index] >> Integer.SIZE),
                rows.getInt(at + 4),
                new EventTime(rows.getLong(at + 8), rows.getInt(at + 16), rows.get(at + 20)),
                new String(rows.array(), at + DIGITS_AT, rows.get(at + DIGITS_AT - 1), ISO_8859_1));
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size >= fullReadings || rows.position() >= FULL_BYTES;
    }

    /** By sensor, and then in the order in which they were added. */
    void sort() {
        Arrays.sort(keys, 0, size);
    }

    void clear() {
        rows.clear();
        size = 0;
    }
}
