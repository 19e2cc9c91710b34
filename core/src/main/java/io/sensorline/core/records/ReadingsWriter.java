package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.TimeWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;

/** Writes values of the readings topic. Every reading passes through here, so it streams. Not for several threads. */
public final class ReadingsWriter {
    /** Far below Kafka's limit, so that a consumer's memory is bounded by its count of records. */
    public static final int TARGET_BYTES = 32 * 1024;

    private static final SerializedString TIME = new SerializedString("time");
    private static final SerializedString METRIC = new SerializedString("metric");
    private static final SerializedString VALUE = new SerializedString("value");

    private final TimeWriter times = new TimeWriter(ZoneOffset.UTC);
    private final byte[] time = new byte[TimeWriter.MAX_BYTES];
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** Gives one value for one sensor's readings, or several, in order, if they are many. */
    public void write(String gateway, List<Reading> readings, Consumer<byte[]> values) {
        int next = 0;
        while (next < readings.size()) {
            out.reset();
            try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
                json.writeStartObject();
                json.writeNumberField("version", Json.RECORD_VERSION);
                json.writeStringField("sensor", readings.get(next).sensor());
                json.writeStringField("gateway", gateway);
                json.writeArrayFieldStart("readings");
                while (next < readings.size() && out.size() + json.getOutputBuffered() < TARGET_BYTES) {
                    write(readings.get(next++), json);
                }
                json.writeEndArray();
                json.writeEndObject();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            values.accept(out.toByteArray());
        }
    }

    private void write(Reading reading, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeFieldName(TIME);
        json.writeRawUTF8String(time, 0, times.iso(reading.time(), time, 0));
        if (reading.time().precision() == EventTime.SECONDS && reading.time().epochSecond() % 60 == 0) {
            // Only here does the time itself not show that the input had seconds.
            json.writeBooleanField("seconds", true);
        }
        json.writeFieldName(METRIC);
        json.writeString(reading.metric());
        json.writeFieldName(VALUE);
        json.writeNumber(reading.value());
        json.writeEndObject();
    }
}
