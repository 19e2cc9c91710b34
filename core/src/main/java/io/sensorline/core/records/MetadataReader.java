package io.sensorline.core.records;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one value of the metadata topic. The sensors' summaries are nearly all of it, and are mostly the same bytes again
 * and again, so they are compared with the {@link MetadataLayout} and with their neighbours. Jackson reads the rest.
 */
@SuppressWarnings("ArrayRecordComponent") // Its records are never compared.
final class MetadataReader {
    /** Far more than the fields before the summaries take. */
    private static final int HEAD_BYTES = 8192;

    /** What is between a sensor's id and its latest values. */
    private record Span(byte[] text, int count, Instant first, Instant last) {}

    /** What goes before a value. */
    private record Label(byte[] text, String metric, Instant time) {}

    private final LayoutCursor in = new LayoutCursor();
    private final @Nullable Label[] labels = new Label[MetadataWriter.LATEST_METRICS];
    private final List<MetadataRecord.Latest> latest = new ArrayList<>();
    private @Nullable Span span;

    private MetadataReader() {}

    static MetadataRecord read(byte[] value) throws IOException {
        try {
            return new MetadataReader().record(value);
        } catch (LayoutCursor.OtherLayout e) {
            MetadataRecord record = Json.read(value, MetadataRecord.class);
            for (MetadataRecord.SensorSummary sensor : record.sensors()) {
                for (MetadataRecord.Latest each : sensor.latest()) {
                    LayoutCursor.number(each.value());
                }
            }
            return record.asPart(record.part(), record.sensors());
        }
    }

    private MetadataRecord record(byte[] bytes) throws LayoutCursor.OtherLayout, IOException {
        int start = MetadataLayout.startOfSensors(bytes, HEAD_BYTES);
        LayoutCursor.require(start > 0);
        in.moveTo(bytes, start);
        List<MetadataRecord.SensorSummary> sensors = new ArrayList<>();
        while (hasElement(sensors.size())) {
            sensors.add(summary());
        }
        int end = in.at() - 1;
        byte[] rest = Arrays.copyOf(bytes, start + bytes.length - end);
        System.arraycopy(bytes, end, rest, start, bytes.length - end);
        MetadataRecord head = Json.read(rest, MetadataRecord.class);
        LayoutCursor.require(head.sensors().isEmpty());
        return head.asPart(head.part(), sensors);
    }

    private MetadataRecord.SensorSummary summary() throws LayoutCursor.OtherLayout {
        String sensor = in.past(MetadataLayout.SENSOR).name();
        if (span == null || !in.takes(span.text())) {
            span = span();
        }
        latest.clear();
        while (hasElement(latest.size())) {
            Label label = label(latest.size());
            latest.add(new MetadataRecord.Latest(label.metric(), label.time(), in.decimal()));
            LayoutCursor.require(in.takes('}'));
        }
        LayoutCursor.require(in.takes('}'));
        return new MetadataRecord.SensorSummary(sensor, span.count(), span.first(), span.last(), latest);
    }

    private Span span() throws LayoutCursor.OtherLayout {
        int from = in.at();
        int count = in.past(MetadataLayout.COUNT).count();
        Instant first = in.past(MetadataLayout.FIRST_TIME).time().instant();
        Instant last = in.past(MetadataLayout.LAST_TIME).time().instant();
        return new Span(in.past(MetadataLayout.LATEST).since(from), count, first, last);
    }

    private Label label(int position) throws LayoutCursor.OtherLayout {
        LayoutCursor.require(position < labels.length);
        Label label = labels[position];
        if (label == null || !in.takes(label.text())) {
            int from = in.at();
            String metric = in.past(MetadataLayout.METRIC).name();
            Instant time = in.past(MetadataLayout.TIME).time().instant();
            label = new Label(in.past(MetadataLayout.VALUE).since(from), metric, time);
            labels[position] = label;
        }
        return label;
    }

    /** Steps to an array's next element, or past its end. */
    private boolean hasElement(int index) throws LayoutCursor.OtherLayout {
        if (in.takes(']')) {
            return false;
        }
        LayoutCursor.require(index == 0 || in.takes(','));
        return true;
    }
}
