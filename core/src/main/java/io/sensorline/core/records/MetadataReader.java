package io.sensorline.core.records;

import static io.sensorline.core.records.MetadataLayout.COUNT;
import static io.sensorline.core.records.MetadataLayout.FIRST_TIME;
import static io.sensorline.core.records.MetadataLayout.LAST_TIME;
import static io.sensorline.core.records.MetadataLayout.LATEST;
import static io.sensorline.core.records.MetadataLayout.METRIC;
import static io.sensorline.core.records.MetadataLayout.SENSOR;
import static io.sensorline.core.records.MetadataLayout.TIME;
import static io.sensorline.core.records.MetadataLayout.VALUE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sensors' summaries of one metadata record. They are nearly all of the topic, and are mostly the same bytes
 * again and again, so they are compared with the {@link MetadataLayout} and with their neighbours, and not parsed.
 * Jackson reads the rest of the record, and all of one that is laid out in any other way.
 */
final class MetadataReader {
    /** Far more than the fields before the summaries take. */
    private static final int HEAD_BYTES = 8192;

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    /** What is between a sensor's id and its latest values, and where it was read. */
    private record Span(int from, int to, int count, Instant first, Instant last) {}

    /** What goes before a value, and where it was read. */
    private record Label(int from, int to, String metric, Instant time) {}

    private static final class OtherLayout extends Exception {
        OtherLayout() {
            super(null, null, false, false);
        }
    }

    private final byte[] bytes;
    private final TimeReader times = new TimeReader(ZoneOffset.UTC, DateOrder.DMY, RepeatedHour.settledAs(null));
    private final @Nullable Label[] labels = new Label[MetadataWriter.LATEST_METRICS];
    private final List<MetadataRecord.Latest> latest = new ArrayList<>();
    private @Nullable Span span;
    private int at;

    private MetadataReader(byte[] bytes) {
        this.bytes = bytes;
    }

    static MetadataRecord read(byte[] value) throws IOException {
        try {
            return new MetadataReader(value).record();
        } catch (OtherLayout | BadTime e) {
            return withNumbers(Json.read(value, MetadataRecord.class));
        }
    }

    /** Values are written out as they are, so none may be other text. */
    private static MetadataRecord withNumbers(MetadataRecord record) throws IOException {
        for (MetadataRecord.SensorSummary sensor : record.sensors()) {
            for (MetadataRecord.Latest each : sensor.latest()) {
                if (!NUMBER.matcher(each.value()).matches()) {
                    throw new IOException("expected a number as each value");
                }
            }
        }
        return record.asPart(record.part(), record.sensors());
    }

    private MetadataRecord record() throws OtherLayout, BadTime, IOException {
        int start = MetadataLayout.startOfSensors(bytes, HEAD_BYTES);
        require(start > 0);
        at = start;
        List<MetadataRecord.SensorSummary> sensors = new ArrayList<>();
        while (hasElement(sensors.size())) {
            sensors.add(summary());
        }
        int end = at - 1;
        byte[] rest = Arrays.copyOf(bytes, start + bytes.length - end);
        System.arraycopy(bytes, end, rest, start, bytes.length - end);
        MetadataRecord head = Json.read(rest, MetadataRecord.class);
        require(head.sensors().isEmpty());
        return head.asPart(head.part(), sensors);
    }

    private MetadataRecord.SensorSummary summary() throws OtherLayout, BadTime {
        String sensor = name(SENSOR);
        if (span == null || !takes(bytes, span.from(), span.to())) {
            span = span();
        }
        latest.clear();
        while (hasElement(latest.size())) {
            Label label = label(latest.size());
            latest.add(new MetadataRecord.Latest(label.metric(), label.time(), decimal()));
            require(takes('}'));
        }
        require(takes('}'));
        return new MetadataRecord.SensorSummary(sensor, span.count(), span.first(), span.last(), latest);
    }

    private Span span() throws OtherLayout, BadTime {
        int from = at;
        expect(COUNT);
        int digits = digits();
        require(digits < 10);
        int count = Integer.parseInt(new String(bytes, at - digits, digits, ISO_8859_1));
        Instant first = time(FIRST_TIME);
        Instant last = time(LAST_TIME);
        expect(LATEST);
        return new Span(from, at, count, first, last);
    }

    private Label label(int position) throws OtherLayout, BadTime {
        require(position < labels.length);
        Label label = labels[position];
        if (label == null || !takes(bytes, label.from(), label.to())) {
            int from = at;
            String metric = name(METRIC);
            Instant time = time(TIME);
            expect(VALUE);
            label = new Label(from, at, metric, time);
            labels[position] = label;
        }
        return label;
    }

    /** Steps to an array's next element, or past its end. */
    private boolean hasElement(int index) throws OtherLayout {
        if (takes(']')) {
            return false;
        }
        require(index == 0 || takes(','));
        return true;
    }

    private String name(byte[] field) throws OtherLayout {
        int from = text(field);
        return new String(bytes, from, at - from, UTF_8);
    }

    private Instant time(byte[] field) throws OtherLayout, BadTime {
        int from = text(field);
        return times.read(bytes, from, at, 0).instant();
    }

    /** Steps to the end of a field's text, which must have no escape, and says where it began. */
    private int text(byte[] field) throws OtherLayout {
        expect(field);
        int from = at;
        while (at < bytes.length && bytes[at] != '"') {
            require(bytes[at++] != '\\');
        }
        return from;
    }

    private String decimal() throws OtherLayout {
        int from = at;
        takes('-');
        if (!takes('0')) {
            digits();
        }
        if (takes('.')) {
            digits();
        }
        return new String(bytes, from, at - from, ISO_8859_1);
    }

    /** Steps over at least one. */
    private int digits() throws OtherLayout {
        int from = at;
        while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        require(at > from);
        return at - from;
    }

    private void expect(byte[] text) throws OtherLayout {
        require(takes(text, 0, text.length));
    }

    private boolean takes(byte[] text, int from, int to) {
        int end = at + to - from;
        boolean same = end <= bytes.length && Arrays.equals(bytes, at, end, text, from, to);
        at = same ? end : at;
        return same;
    }

    private boolean takes(char sign) {
        boolean same = at < bytes.length && bytes[at] == sign;
        at += same ? 1 : 0;
        return same;
    }

    private static void require(boolean holds) throws OtherLayout {
        if (!holds) {
            throw new OtherLayout();
        }
    }
}
