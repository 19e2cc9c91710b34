package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.time.TimeWriter;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes values of the metadata topic. A batch may hold thousands of sensors, so their summaries are streamed. */
public final class MetadataWriter {
    /** Bounds one sensor's summary, and so lets every record be cut to fit. */
    public static final int LATEST_METRICS = 64;

    /** Room for a summary whose every name is as long as can be, and escaped. */
    private static final int SUMMARY_BYTES = LATEST_METRICS * 1024;

    private static final SerializedString SENSOR = new SerializedString("sensor");
    private static final SerializedString COUNT = new SerializedString("count");
    private static final SerializedString FIRST_TIME = new SerializedString("firstTime");
    private static final SerializedString LAST_TIME = new SerializedString("lastTime");
    private static final SerializedString LATEST = new SerializedString("latest");
    private static final SerializedString METRIC = new SerializedString("metric");
    private static final SerializedString TIME = new SerializedString("time");
    private static final SerializedString VALUE = new SerializedString("value");

    private final TimeWriter times = new TimeWriter(ZoneOffset.UTC);
    private final byte[] spelling = new byte[TimeWriter.MAX_BYTES];
    private final ByteArrayBuilder out = new ByteArrayBuilder();
    private @Nullable Instant spelt;
    private int spellingLength;

    private MetadataWriter() {}

    /** Gives one value, or several parts if the sensors do not fit in one. */
    public static void write(MetadataRecord whole, Consumer<byte[]> values) {
        MetadataWriter writer = new MetadataWriter();
        Iterator<MetadataRecord.SensorSummary> sensors = whole.sensors().iterator();
        int part = 0;
        do {
            values.accept(writer.part(whole.asPart(part++, List.of()), sensors));
        } while (sensors.hasNext());
    }

    private byte[] part(MetadataRecord head, Iterator<MetadataRecord.SensorSummary> sensors) {
        byte[] bare = Json.write(head);
        if (!sensors.hasNext()) {
            return bare;
        }
        int room = Topic.MAX_RECORD_BYTES - bare.length - SUMMARY_BYTES;
        out.reset();
        try (JsonParser rest = Json.FACTORY.createParser(bare);
                JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            while (rest.nextToken() != null) {
                json.copyCurrentEvent(rest);
                if (rest.isExpectedStartArrayToken()
                        && rest.getParsingContext().getNestingDepth() == 2
                        && rest.currentName().equals("sensors")) {
                    do {
                        write(sensors.next(), json);
                    } while (sensors.hasNext() && out.size() + json.getOutputBuffered() < room);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private void write(MetadataRecord.SensorSummary sensor, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeFieldName(SENSOR);
        json.writeString(sensor.sensor());
        json.writeFieldName(COUNT);
        json.writeNumber(sensor.count());
        write(FIRST_TIME, sensor.firstTime(), json);
        write(LAST_TIME, sensor.lastTime(), json);
        json.writeFieldName(LATEST);
        json.writeStartArray();
        for (MetadataRecord.Latest latest : sensor.latest()) {
            json.writeStartObject();
            json.writeFieldName(METRIC);
            json.writeString(latest.metric());
            write(TIME, latest.time(), json);
            json.writeFieldName(VALUE);
            json.writeNumber(latest.value());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void write(SerializedString field, Instant time, JsonGenerator json) throws IOException {
        if (!time.equals(spelt)) {
            spelt = time;
            EventTime event = new EventTime(time.getEpochSecond(), time.getNano(), digits(time.getNano()));
            spellingLength = times.iso(event, spelling, 0);
        }
        json.writeFieldName(field);
        json.writeRawUTF8String(spelling, 0, spellingLength);
    }

    /** As {@link Instant#toString} has it: the fraction in groups of three. */
    private static int digits(int nano) {
        int digits = 9;
        for (int rest = nano; digits > 0 && rest % 1000 == 0; rest /= 1000) {
            digits -= 3;
        }
        return digits;
    }
}
