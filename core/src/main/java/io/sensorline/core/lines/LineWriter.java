package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.time.TimeWriter;
import java.time.ZoneId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes readings as lines that {@link LineReader} reads back to the same readings. Not for several threads. */
public final class LineWriter {
    private final TimeWriter times;
    private final Remembered<byte[]> metricFields = new Remembered<>();
    private @Nullable String sensorName;
    private byte[] sensor = {};
    private final byte[] spelling = new byte[TimeWriter.MAX_BYTES];
    private @Nullable EventTime time;
    private int spellingLength;
    private byte[] out = new byte[1024];
    private int size;

    public LineWriter(ZoneId zone) {
        times = new TimeWriter(zone);
    }

    public void write(Reading reading) {
        String value = reading.value();
        turnTo(reading.sensor());
        begin(reading.time(), reading.metric(), value.length());
        for (int i = 0; i < value.length(); i++) {
            out[size++] = (byte) value.charAt(i);
        }
        out[size++] = '\n';
    }

    /** Writes every row, as a reading of that sensor. */
    public void write(String sensorId, ReadingTable table) {
        turnTo(sensorId);
        for (int row = 0; row < table.size(); row++) {
            begin(table.time(row), table.metric(row), table.valueLength(row));
            size = table.copyValue(row, out, size);
            out[size++] = '\n';
        }
    }

    private void turnTo(String sensorId) {
        if (!sensorId.equals(sensorName)) {
            sensorName = sensorId;
            sensor = field("", "sensor ", sensorId);
        }
    }

    /** Writes all but the value, and leaves room for that and the line's end. */
    private void begin(EventTime taken, String metricName, int valueLength) {
        byte[] metric = metricField(metricName);
        int needed = size + sensor.length + TimeWriter.MAX_BYTES + metric.length + valueLength + 1;
        if (needed > out.length) {
            out = Arrays.copyOf(out, needed * 2);
        }
        put(sensor);
        if (!taken.equals(time)) {
            time = taken;
            spellingLength = times.local(taken, spelling, 0);
        }
        System.arraycopy(spelling, 0, out, size, spellingLength);
        size += spellingLength;
        put(metric);
    }

    /** Returns the lines written since the last call. */
    public byte[] take() {
        byte[] lines = Arrays.copyOf(out, size);
        size = 0;
        return lines;
    }

    private void put(byte[] bytes) {
        System.arraycopy(bytes, 0, out, size, bytes.length);
        size += bytes.length;
    }

    private byte[] metricField(String metric) {
        byte[] field = metricFields.get(metric);
        return field != null ? field : metricFields.put(metric, field("; ", "", metric));
    }

    /** A name's field, with the separators round it. */
    private static byte[] field(String separator, String prefix, String name) {
        boolean plain = name.indexOf(';') < 0 && name.indexOf('"') < 0;
        String text = plain
                ? separator + prefix + name + "; "
                : separator + '"' + prefix + name.replace("\"", "\"\"") + "\"; ";
        return text.getBytes(UTF_8);
    }
}
