package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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

    /** No string can hold this, since its quotes would be escaped; and the heartbeat's field of that name comes later. */
    private static final String SENSORS = "\"sensors\":[";

    private static final byte[] SENSOR = JsonBytes.fixed("{\"sensor\":\"");
    private static final byte[] COUNT = JsonBytes.fixed("\",\"count\":");
    private static final byte[] FIRST_TIME = JsonBytes.fixed(",\"firstTime\":\"");
    private static final byte[] LAST_TIME = JsonBytes.fixed("\",\"lastTime\":\"");
    private static final byte[] LATEST = JsonBytes.fixed("\",\"latest\":[");
    private static final byte[] METRIC = JsonBytes.fixed("{\"metric\":\"");
    private static final byte[] TIME = JsonBytes.fixed("\",\"time\":\"");
    private static final byte[] VALUE = JsonBytes.fixed("\",\"value\":");

    private final JsonBytes out = new JsonBytes();

    private MetadataWriter() {}

    /** Gives one value, or several parts if the sensors do not fit in one. */
    public static void write(MetadataRecord whole, Consumer<byte[]> values) {
        MetadataWriter writer = new MetadataWriter();
        Iterator<MetadataRecord.SensorSummary> sensors = whole.sensors().iterator();
        int part = 0;
        do {
            values.accept(writer.part(Json.write(whole.asPart(part++, List.of())), sensors));
        } while (sensors.hasNext());
    }

    private byte[] part(byte[] head, Iterator<MetadataRecord.SensorSummary> sensors) {
        int inside = new String(head, ISO_8859_1).indexOf(SENSORS) + SENSORS.length();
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
