package io.sensorline.core.records;

import static io.sensorline.core.records.MetadataLayout.COUNT;
import static io.sensorline.core.records.MetadataLayout.FIRST_TIME;
import static io.sensorline.core.records.MetadataLayout.LAST_TIME;
import static io.sensorline.core.records.MetadataLayout.LATEST;
import static io.sensorline.core.records.MetadataLayout.METRIC;
import static io.sensorline.core.records.MetadataLayout.SENSOR;
import static io.sensorline.core.records.MetadataLayout.TIME;
import static io.sensorline.core.records.MetadataLayout.VALUE;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.topics.Topic;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Writes values of the metadata topic. A batch may hold thousands of sensors, so their summaries bypass the mapper. */
public final class MetadataWriter {
    /** Bounds one sensor's summary, and so lets every record be cut to fit. */
    public static final int LATEST_METRICS = 64;

    /** Room for a summary whose every name is as long as can be, and escaped. */
    private static final int SUMMARY_BYTES = LATEST_METRICS * 1024;

    private final JsonBytes out = new JsonBytes();

    private MetadataWriter() {}

    /** Gives one value with the head and the sensors, or several parts if they do not fit in one. */
    public static void write(
            MetadataRecord head, Iterator<MetadataRecord.SensorSummary> sensors, Consumer<byte[]> values) {
        MetadataWriter writer = new MetadataWriter();
        int part = 0;
        do {
            values.accept(writer.part(Json.write(head.asPart(part++, List.of())), sensors));
        } while (sensors.hasNext());
    }

    private byte[] part(byte[] head, Iterator<MetadataRecord.SensorSummary> sensors) {
        int inside = MetadataLayout.startOfSensors(head, head.length);
        int room = Math.max(inside + 1, Topic.MAX_RECORD_BYTES - head.length - SUMMARY_BYTES);
        out.add(head, 0, inside);
        while (sensors.hasNext() && out.size() < room) {
            if (out.size() > inside) {
                out.add(',');
            }
            write(sensors.next());
        }
        return out.add(head, inside, head.length).take();
    }

    private void write(MetadataRecord.SensorSummary sensor) {
        out.add(SENSOR).text(sensor.sensor()).add(COUNT).text(Integer.toString(sensor.count()));
        out.add(FIRST_TIME)
                .time(event(sensor.firstTime()))
                .add(LAST_TIME)
                .time(event(sensor.lastTime()))
                .add(LATEST);
        for (int i = 0; i < sensor.latest().size(); i++) {
            MetadataRecord.Latest latest = sensor.latest().get(i);
            if (i > 0) {
                out.add(',');
            }
            out.add(METRIC).text(latest.metric()).add(TIME).time(event(latest.time()));
            out.add(VALUE).text(latest.value()).add('}');
        }
        out.add(']').add('}');
    }

    /** As {@link Instant#toString} has it: the fraction in groups of three. */
    private static EventTime event(Instant time) {
        int nano = time.getNano();
        int digits = nano % 1000 != 0 ? 9 : nano % 1_000_000 != 0 ? 6 : nano != 0 ? 3 : 0;
        return new EventTime(time.getEpochSecond(), nano, digits);
    }
}
