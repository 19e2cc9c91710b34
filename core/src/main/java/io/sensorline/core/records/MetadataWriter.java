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
import java.util.List;
import java.util.function.Consumer;

/** Writes values of the metadata topic. A batch may hold thousands of sensors, so their summaries bypass the mapper. */
public final class MetadataWriter {
    /** Bounds one sensor's summary, and so lets every record be cut to fit. */
    public static final int LATEST_METRICS = 64;

    /** Room for a summary whose every name is as long as can be, and escaped. */
    private static final int SUMMARY_BYTES = LATEST_METRICS * 1024;

    private final JsonBytes out = new JsonBytes();
    private final MetadataRecord head;
    private final Consumer<byte[]> values;
    private int part;

    /** The current part without its sensors, and where in that they go. */
    private byte[] shell = {};

    private int inside;

    /** Gives one value with the head and the sensors that are added, or several parts if those do not fit in one. */
    public MetadataWriter(MetadataRecord head, Consumer<byte[]> values) {
        this.head = head;
        this.values = values;
        begin();
    }

    public void add(MetadataRecord.SensorSummary sensor) {
        if (out.size() > inside && out.size() + shell.length + SUMMARY_BYTES >= Topic.MAX_RECORD_BYTES) {
            finish();
            begin();
        }
        if (out.size() > inside) {
            out.add(',');
        }
        write(sensor);
    }

    public void finish() {
        values.accept(out.add(shell, inside, shell.length).take());
    }

    private void begin() {
        shell = Json.write(head.asPart(part++, List.of()));
        inside = MetadataLayout.startOfSensors(shell, shell.length);
        out.add(shell, 0, inside);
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
