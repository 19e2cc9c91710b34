package io.sensorline.core.records;

import static io.sensorline.core.records.ReadingsLayout.END;
import static io.sensorline.core.records.ReadingsLayout.FIRST_TIME;
import static io.sensorline.core.records.ReadingsLayout.GATEWAY;
import static io.sensorline.core.records.ReadingsLayout.METRIC;
import static io.sensorline.core.records.ReadingsLayout.NEXT_TIME;
import static io.sensorline.core.records.ReadingsLayout.SECONDS;
import static io.sensorline.core.records.ReadingsLayout.SENSOR;
import static io.sensorline.core.records.ReadingsLayout.VALUE;

import io.sensorline.core.lines.Remembered;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.ReadingTable;
import java.util.function.Consumer;

/** Writes values of the readings topic. Every reading passes through here. Not for several threads. */
public final class ReadingsWriter {
    /** Far below Kafka's limit, so that a consumer's memory is bounded by its count of records. */
    public static final int TARGET_BYTES = 32 * 1024;

    private final JsonBytes out = new JsonBytes();

    /** By metric, all that stands between a time and a value. */
    private final Remembered<byte[]> labels = new Remembered<>();

    /** Gives one value for these rows of one sensor, or several, in order, if they are many. */
    public void write(String sensor, String gateway, ReadingTable table, int[] rows, Consumer<byte[]> values) {
        int next = 0;
        while (next < rows.length) {
            out.add(SENSOR).text(sensor).add(GATEWAY).text(gateway);
            for (int first = next; next < rows.length && out.size() < TARGET_BYTES; next++) {
                write(next == first ? FIRST_TIME : NEXT_TIME, table, rows[next]);
            }
            values.accept(out.add(END).take());
        }
    }

    private void write(byte[] lead, ReadingTable table, int row) {
        EventTime time = table.time(row);
        out.add(lead).time(time);
        // Only then does the time itself not show that the input had seconds.
        if (time.precision() == EventTime.SECONDS && time.epochSecond() % 60 == 0) {
            out.add(SECONDS);
        }
        out.add(label(table.metric(row))).value(table, row);
    }

    private byte[] label(String metric) {
        byte[] known = labels.get(metric);
        return known != null
                ? known
                : labels.put(
                        metric,
                        new JsonBytes().add(METRIC).text(metric).add(VALUE).take());
    }
}
