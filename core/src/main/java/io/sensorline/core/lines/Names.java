package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Limits;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;

/** Turns the bytes of sensor ids and metrics into text. The same few come again and again, so it remembers them. */
final class Names {
    private static final int SLOTS = 1024;

    private final byte[][] spellings = new byte[SLOTS][];
    private final String[] names = new String[SLOTS];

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

    private static String decode(Slice name, Cause.Field field) throws BadLine {
        String text;
        try {
            text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(name.bytes, name.from, name.length()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadLine(field, "expected UTF-8 text", name);
        }
        if (!Limits.isName(text)) {
            throw new BadLine(
                    field, "expected a name of 1 to " + Limits.NAME_BYTES + " bytes without control characters", name);
        }
        return text;
    }
}
