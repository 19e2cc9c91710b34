package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.TimeWriter;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes readings as lines that {@link LineReader} reads back to the same readings. Not for several threads. */
public final class LineWriter {
    private static final int REMEMBERED_METRICS = 1000;

    private final TimeWriter times;
    private final Map<String, byte[]> metricFields = new HashMap<>();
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
        if (!reading.sensor().equals(sensorName)) {
            sensorName = reading.sensor();
            sensor = field("", "sensor ", sensorName);
        }
        byte[] metric = metricField(reading.metric());
        String value = reading.value();
        int needed = size + sensor.length + TimeWriter.MAX_BYTES + metric.length + value.length() + 1;
        if (needed > out.length) {
            out = Arrays.copyOf(out, needed * 2);
        }
        put(sensor);
        if (!reading.time().equals(time)) {
            time = reading.time();
            spellingLength = times.local(time, spelling, 0);
        }
        System.arraycopy(spelling, 0, out, size, spellingLength);
        size += spellingLength;
        put(metric);
        for (int i = 0; i < value.length(); i++) {
            out[size++] = (byte) value.charAt(i);
        }
        out[size++] = '\n';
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
        if (field == null) {
            if (metricFields.size() == REMEMBERED_METRICS) {
                metricFields.clear();
            }
            field = field("; ", "", metric);
            metricFields.put(metric, field);
        }
        return field;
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
