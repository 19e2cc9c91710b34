package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Limits;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the bytes of sensor ids and metrics into text. The same few come again and again, so it remembers them. */
public final class Names {
    private static final int SLOT_BITS = 10;

    /** A name of up to sixteen bytes is known by its length and its first and last eight. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Known(long head, long tail, int length, byte @Nullable [] longSpelling, String name) {}

    private final @Nullable Known[] slots = new Known[1 << SLOT_BITS];
    private final Charset encoding;

    Names(Charset encoding) {
        this.encoding = encoding;
    }

    String read(Slice name, Cause.Field field) throws BadLine {
        int length = name.length();
        long head = Words.head(name.bytes, name.from, name.to);
        long tail = length > Long.BYTES ? Words.head(name.bytes, name.to - Long.BYTES, name.to) : 0;
        int slot = (int) (((head + Long.rotateLeft(tail, 29)) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        Known known = slots[slot];
        if (known == null
                || known.head != head
                || known.tail != tail
                || known.length != length
                || (known.longSpelling != null && !name.holds(known.longSpelling))) {
            byte[] spelling = length > 2 * Long.BYTES ? Arrays.copyOfRange(name.bytes, name.from, name.to) : null;
            known = new Known(head, tail, length, spelling, decode(name, field));
            slots[slot] = known;
        }
        return known.name;
    }

    private String decode(Slice name, Cause.Field field) throws BadLine {
        if (name.isAscii()) {
            // A large fleet has more names than are remembered, and a decoder is slow to make.
            return checked(Words.ascii(name.bytes, name.from, name.to), field);
        }
        String text;
        try {
            text = encoding.newDecoder()
                    .decode(ByteBuffer.wrap(name.bytes, name.from, name.length()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw BadLine.undecodable(field, encoding, name.text());
        }
        return checked(text, field);
    }

    /** The text as the archive would read it back, with its accents composed so that rules match however it was typed. */
    public static String checked(String text, Cause.Field field) throws BadLine {
        String stripped = strip(text);
        if (isShortAscii(stripped)) {
            return stripped;
        }
        String name = Normalizer.normalize(stripped, Normalizer.Form.NFC);
        if (!Limits.isName(name) || !UTF_8.newEncoder().canEncode(name)) {
            throw new BadLine(
                    field, "expected a name of 1 to " + Limits.NAME_BYTES + " bytes without control characters", name);
        }
        return name;
    }

    private static boolean isShortAscii(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < ' ' || name.charAt(i) > '~') {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= Limits.NAME_BYTES;
    }

    /** The text less the spaces, tabs and no-break spaces at either end. */
    public static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isBlank(text.charAt(from))) {
            from++;
        }
        while (to > from && isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || c == '\u00A0';
    }
}
