package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.TimeWriter;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes readings as lines that {@link LineReader} reads back to the same readings. Not for several threads. */
public final class LineWriter {
    private static final int REMEMBERED_NAMES = 20_000;

    private final TimeWriter times;
    private final Map<String, byte[]> sensorFields = new HashMap<>();
    private final Map<String, byte[]> metricFields = new HashMap<>();
    private byte[] out = new byte[1024];
    private int size;

    public LineWriter(ZoneId zone) {
        times = new TimeWriter(zone);
    }

    public void write(Reading reading) {
        byte[] sensor = field(sensorFields, "", "sensor ", reading.sensor());
        byte[] metric = field(metricFields, "; ", "", reading.metric());
        String value = reading.value();
        int needed = size + sensor.length + TimeWriter.MAX_BYTES + metric.length + value.length() + 1;
        if (needed > out.length) {
            out = Arrays.copyOf(out, needed * 2);
        }
        put(sensor);
        size = times.local(reading.time(), out, size);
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

    /** A name's field, with the separators round it. */
    private static byte[] field(Map<String, byte[]> known, String separator, String prefix, String name) {
        byte[] field = known.get(name);
        if (field == null) {
            String text = prefix + name;
            if (name.contains(";") || name.contains("\"")) {
                text = '"' + text.replace("\"", "\"\"") + '"';
            }
            field = (separator + text + "; ").getBytes(UTF_8);
            if (known.size() == REMEMBERED_NAMES) {
                known.clear();
            }
            known.put(name, field);
        }
        return field;
    }
}
