package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.time.TimeWriter;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A record that is being written. Its field names and punctuation are fixed text, which a generator would check and
 * count for every reading. Not for several threads.
 */
final class JsonBytes {
    private final TimeWriter times = new TimeWriter(ZoneOffset.UTC);
    private final byte[] spelling = new byte[TimeWriter.MAX_BYTES + 2];
    private @Nullable EventTime spelt;
    private int spellingLength;
    private byte[] out = new byte[1024];
    private int size;

    static byte[] fixed(String json) {
        return json.getBytes(UTF_8);
    }

    JsonBytes add(byte[] json) {
        return add(json, 0, json.length);
    }

    JsonBytes add(byte[] json, int from, int to) {
        reserve(to - from);
        System.arraycopy(json, from, out, size, to - from);
        size += to - from;
        return this;
    }

    JsonBytes add(char punctuation) {
        reserve(1);
        out[size++] = (byte) punctuation;
        return this;
    }

    /** The inside of a string, escaped. A number needs no escapes, so it can be added this way too. */
    JsonBytes text(String text) {
        int length = text.length();
        reserve(length);
        byte[] bytes = out;
        int at = size;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                return unusual(text);
            }
            bytes[at + i] = (byte) c;
        }
        size = at + length;
        return this;
    }

    private JsonBytes unusual(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                byte[] quoted = Json.write(text);
                return add(quoted, 1, quoted.length - 1);
            }
        }
        return add(text.getBytes(UTF_8));
    }

    /** In quotes. The last one is remembered, since neighbours mostly share theirs. */
    JsonBytes time(EventTime time) {
        if (!time.equals(spelt)) {
            spelt = time;
            spellingLength = times.iso(time, spelling, 1) + 1;
            spelling[0] = '"';
            spelling[spellingLength - 1] = '"';
        }
        return add(spelling, 0, spellingLength);
    }

    JsonBytes value(ReadingTable table, int row) {
        reserve(table.valueLength(row));
        size = table.copyValue(row, out, size);
        return this;
    }

    int size() {
        return size;
    }

    /** Returns the record, and starts the next. */
    byte[] take() {
        byte[] record = Arrays.copyOf(out, size);
        size = 0;
        return record;
    }

    private void reserve(int more) {
        if (size + more > out.length) {
            out = Arrays.copyOf(out, 2 * (size + more));
        }
    }
}
