package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import io.sensorline.core.time.TimeWriter;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads event times from a JSON parser. The last one is remembered, since neighbours mostly share theirs. */
final class TimeTokens {
    private final TimeReader times = new TimeReader(ZoneOffset.UTC, DateOrder.DMY, RepeatedHour.settledAs(null));
    private final char[] spelling = new char[TimeWriter.MAX_BYTES];
    private final byte[] bytes = new byte[TimeWriter.MAX_BYTES];
    private int spellingLength;
    private @Nullable EventTime last;

    EventTime read(JsonParser json) throws IOException {
        int length = json.getTextLength();
        if (length > bytes.length) {
            throw new JsonParseException(json, "expected a time");
        }
        char[] text = json.getTextCharacters();
        int offset = json.getTextOffset();
        if (last == null || !Arrays.equals(text, offset, offset + length, spelling, 0, spellingLength)) {
            for (int i = 0; i < length; i++) {
                bytes[i] = (byte) text[offset + i];
            }
            try {
                last = times.read(bytes, 0, length, 0);
            } catch (BadTime e) {
                throw new JsonParseException(json, e.getMessage(), e);
            }
            System.arraycopy(text, offset, spelling, 0, length);
            spellingLength = length;
        }
        return last;
    }
}
