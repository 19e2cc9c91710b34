package io.sensorline.core.records;

import static io.sensorline.core.records.ReadingsLayout.END;
import static io.sensorline.core.records.ReadingsLayout.FIRST_TIME;
import static io.sensorline.core.records.ReadingsLayout.GATEWAY;
import static io.sensorline.core.records.ReadingsLayout.METRIC;
import static io.sensorline.core.records.ReadingsLayout.NEXT_TIME;
import static io.sensorline.core.records.ReadingsLayout.SECONDS_AND_METRIC;
import static io.sensorline.core.records.ReadingsLayout.SENSOR;
import static io.sensorline.core.records.ReadingsLayout.VALUE;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import java.util.List;
import java.util.function.Consumer;

/** Writes values of the readings topic. Every reading passes through here. Not for several threads. */
public final class ReadingsWriter {
    /** Far below Kafka's limit, so that a consumer's memory is bounded by its count of records. */
    public static final int TARGET_BYTES = 32 * 1024;

    private final JsonBytes out = new JsonBytes();

    /** Gives one value for one sensor's readings, or several, in order, if they are many. */
    public void write(String gateway, List<Reading> readings, Consumer<byte[]> values) {
        int next = 0;
        while (next < readings.size()) {
            out.add(SENSOR).text(readings.get(next).sensor()).add(GATEWAY).text(gateway);
            for (int first = next; next < readings.size() && out.size() < TARGET_BYTES; next++) {
                write(next == first ? FIRST_TIME : NEXT_TIME, readings.get(next));
            }
            values.accept(out.add(END).take());
        }
    }

    private void write(byte[] lead, Reading reading) {
        EventTime time = reading.time();
        // Only then does the time itself not show that the input had seconds.
        boolean onTheMinute = time.precision() == EventTime.SECONDS && time.epochSecond() % 60 == 0;
        out.add(lead).time(time).add(onTheMinute ? SECONDS_AND_METRIC : METRIC);
        out.text(reading.metric()).add(VALUE).text(reading.value());
    }
}
