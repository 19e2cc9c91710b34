package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Limits;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Arrays;

/** Turns the bytes of sensor ids and metrics into text. The same few come again and again, so it remembers them. */
public final class Names {
    private static final int SLOTS = 1024;

    private final byte[][] spellings = new byte[SLOTS][];
    private final String[] names = new String[SLOTS];

    private final Charset encoding;

    Names(Charset encoding) {
        this.encoding = encoding;
    }

    String read(Slice name, Cause.Field field) throws BadLine {
        int hash = 0;
        for (int i = name.from; i < name.to; i++) {
            hash = hash * 31 + name.bytes[i];
        }
        int slot = (hash ^ (hash >>> 10)) & (SLOTS - 1);
        if (spellings[slot] == null || !name.holds(spellings[slot])) {
            names[slot] = decode(name, field);
            spellings[slot] = Arrays.copyOfRange(name.bytes, name.from, name.to);
        }
        return names[slot];
    }

    private String decode(Slice name, Cause.Field field) throws BadLine {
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
        String name = Normalizer.normalize(strip(text), Normalizer.Form.NFC);
        if (!Limits.isName(name) || !UTF_8.newEncoder().canEncode(name)) {
            throw new BadLine(
                    field, "expected a name of 1 to " + Limits.NAME_BYTES + " bytes without control characters", name);
        }
        return name;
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
