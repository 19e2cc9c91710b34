package io.sensorline.core.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Readings less their sensors, by row number. A batch may have 160,000. As objects they would take five times the
 * memory, and the collector would copy them one by one. Not for several threads.
 */
public final class ReadingTable {
    private EventTime[] times = {};
    private String[] metrics = {};

    /** Where each row's value starts, and then where the next row's will. */
    private int[] starts = {0};

    private byte[] values = {};
    private int size;

    /** Returns its row. */
    public int add(Reading reading) {
        String value = reading.value();
        int at = append(reading.time(), reading.metric(), value.length());
        for (int i = 0; i < value.length(); i++) {
            values[at + i] = (byte) value.charAt(i);
        }
        return size - 1;
    }

    public void add(EventTime time, String metric, byte[] value, int from, int to) {
        int at = append(time, metric, to - from);
        System.arraycopy(value, from, values, at, to - from);
    }

    /** Returns where the value goes. */
    private int append(EventTime time, String metric, int valueLength) {
        int at = starts[size];
        if (size == times.length || at + valueLength > values.length) {
            grow(at + valueLength);
        }
        times[size] = time;
        metrics[size] = metric;
        starts[++size] = at + valueLength;
        return at;
    }

    private void grow(int valueBytes) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size + size / 2 + 16);
            metrics = Arrays.copyOf(metrics, times.length);
            starts = Arrays.copyOf(starts, times.length + 1);
        }
        if (valueBytes > values.length) {
            values = Arrays.copyOf(values, valueBytes + valueBytes / 2 + 64);
        }
    }

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public EventTime time(int row) {
        return times[row];
    }

    public String metric(int row) {
        return metrics[row];
    }

    public String value(int row) {
        return new String(values, starts[row], valueLength(row), ISO_8859_1);
    }

    public int valueLength(int row) {
        return starts[row + 1] - starts[row];
    }

    /** Returns where the copy ends. */
    public int copyValue(int row, byte[] out, int at) {
        int length = valueLength(row);
        System.arraycopy(values, starts[row], out, at, length);
        return at + length;
    }

    /** All the rows, as readings of that sensor. */
    public List<Reading> readingsOf(String sensor) {
        return IntStream.range(0, size)
                .mapToObj(row -> new Reading(sensor, time(row), metric(row), value(row)))
                .toList();
    }
}
