package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.lines.Decimals;
import io.sensorline.core.lines.Words;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import io.sensorline.core.time.TimeWriter;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a record that is laid out as routers write it, by comparing bytes, which is three times as fast as
 * parsing them. It is no JSON parser: a space, an escape, an exponent or another field is an {@link OtherLayout}, and
 * such a record is left to Jackson. Not for several threads.
 */
final class LayoutCursor {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    /** The record may yet be sound. */
    static final class OtherLayout extends Exception {
        OtherLayout() {
            super(null, null, false, false);
        }
    }

    private final TimeReader times = new TimeReader(ZoneOffset.UTC, DateOrder.DMY, RepeatedHour.settledAs(null));
    private final byte[] spelling = new byte[TimeWriter.MAX_BYTES];
    private int spellingLength;
    private @Nullable EventTime time;
    private byte[] bytes = {};
    private int at;

    /** For what Jackson has read as a value: those are written out as they are, so none may be other text. */
    static String number(@Nullable String value) throws IOException {
        if (value == null || !NUMBER.matcher(value).matches()) {
            throw new IOException("expected a number as each value");
        }
        return value;
    }

    static void require(boolean holds) throws OtherLayout {
        if (!holds) {
            throw new OtherLayout();
        }
    }

    void moveTo(byte[] record, int place) {
        bytes = record;
        at = place;
    }

    int at() {
        return at;
    }

    /** The text from here to the next quote, which must have no escape or control character. */
    String name() throws OtherLayout {
        int from = skipText();
        String name = new String(bytes, from, at - from, UTF_8);
        require(name.indexOf('\\') < 0 && name.indexOf('\uFFFD') < 0 && !Limits.hasControl(name));
        return name;
    }

    /** In quotes. The last one is remembered, since neighbours mostly share theirs. */
    EventTime time() throws OtherLayout {
        EventTime known = time;
        if (known != null && takes(spelling, spellingLength)) {
            return known;
        }
        require(takes('"'));
        int from = skipText();
        require(takes('"') && at - from < spelling.length);
        try {
            time = times.read(bytes, from, at - 1, 0);
        } catch (BadTime e) {
            throw new OtherLayout();
        }
        spellingLength = at - from + 1;
        System.arraycopy(bytes, from - 1, spelling, 0, spellingLength);
        return time;
    }

    String decimal() throws OtherLayout {
        int from = skipDecimal();
        return Words.ascii(bytes, from, at);
    }

    /** Returns where it began. */
    int skipDecimal() throws OtherLayout {
        int from = at;
        at = Decimals.end(bytes, from, bytes.length);
        require(at > from);
        return from;
    }

    int count() throws OtherLayout {
        int from = at;
        at = Decimals.afterDigits(bytes, from, bytes.length);
        require(at > from && at - from < 10);
        return Integer.parseInt(Words.ascii(bytes, from, at));
    }

    LayoutCursor past(byte[] text) throws OtherLayout {
        require(takes(text));
        return this;
    }

    boolean takes(byte[] text) {
        return takes(text, text.length);
    }

    private boolean takes(byte[] text, int length) {
        boolean same = Words.stands(text, 0, length, bytes, at, bytes.length);
        at += same ? length : 0;
        return same;
    }

    boolean takes(char sign) {
        boolean same = at < bytes.length && bytes[at] == sign;
        at += same ? 1 : 0;
        return same;
    }

    /** The bytes that have been passed since that place, for {@link #takes(byte[])} to know again. */
    byte[] since(int from) {
        return Arrays.copyOfRange(bytes, from, at);
    }

    /** Returns where it began. */
    private int skipText() {
        int from = at;
        at = Words.find(bytes, from, bytes.length, (byte) '"');
        return from;
    }
}
