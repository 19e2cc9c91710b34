package io.sensorline.archive.store;

import com.fasterxml.jackson.core.io.NumberInput;
import org.duckdb.DuckDBAppender;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Arrays;

/** The readings that are not settled yet, packed in memory. Java sorts them far more cheaply than DuckDB does. */
final class Run {
    /** Trying every kind of compression on every column would cost more than all else. */
    static final String COLUMNS = """
            (source INTEGER USING COMPRESSION rle, sensor INTEGER USING COMPRESSION rle,
             metric INTEGER USING COMPRESSION bitpacking, second BIGINT USING COMPRESSION bitpacking,
             nano INTEGER USING COMPRESSION bitpacking, precision TINYINT USING COMPRESSION rle,
             value DOUBLE USING COMPRESSION alp, digits VARCHAR USING COMPRESSION uncompressed)""";

    /** With the chunk that passes it, this still fits a buffer of 32 MB. */
    private static final int FULL_BYTES = 28 << 20;

    private static final int LONGEST_ROW = 22 + Limits.NUMBER_CHARACTERS;

    private final int fullReadings;
    private ByteBuffer rows = ByteBuffer.allocate(1 << 16);
    /** For each reading, its sensor and then its place in the rows. */
    private long[] keys = new long[1 << 10];

    private int size;

    /** One reading, with ids for its names. */
    record Row(int source, int sensor, int metric, long second, int nano, byte precision, double value, String digits) {
        void appendTo(DuckDBAppender table) throws SQLException {
            table.beginRow()
                    .append(source)
                    .append(sensor)
                    .append(metric)
                    .append(second)
                    .append(nano)
                    .append(precision)
                    .append(value)
                    .append(digits)
                    .endRow();
        }
    }

    Run(int fullReadings) {
        this.fullReadings = fullReadings;
    }

    void add(int source, int sensor, int metric, EventTime time, String digits) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2);
        }
        if (rows.remaining() < LONGEST_ROW) {
            rows = ByteBuffer.allocate(rows.capacity() * 2).put(rows.flip());
        }
        keys[size++] = (long) sensor << Integer.SIZE | rows.position();
        rows.putInt(source)
                .putInt(metric)
                .putLong(time.epochSecond())
                .putInt(time.nano())
                .put((byte) time.precision())
                .put((byte) digits.length())
                .put(digits.getBytes(ISO_8859_1));
    }

    Row get(int index) {
        int at = (int) keys[index];
        String digits = new String(rows.array(), at + 22, rows.get(at + 21), ISO_8859_1);
        return new Row(
                rows.getInt(at),
                (int) (keys[index] >> Integer.SIZE),
                rows.getInt(at + 4),
                rows.getLong(at + 8),
                rows.getInt(at + 16),
                rows.get(at + 20),
                NumberInput.parseDouble(digits, true),
                digits);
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
