package io.sensorline.core.lines;

import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** Splits a line at semicolons or, if it has none, at tabs or commas. A field may be quoted as in CSV. */
final class Fields {
    static final int COUNT = 4;

    private static final byte[] SEPARATORS = {';', '\t', ','};

    private final Slice[] fields = Stream.generate(Slice::new).limit(COUNT + 1).toArray(Slice[]::new);

    private boolean plain;

    /** Whether the last line had semicolons between its fields, and no quotes round any. */
    boolean arePlain() {
        return plain;
    }

    Slice get(int index) {
        return fields[index];
    }

    /** Returns the number of fields, not counting the empty ones that a spreadsheet adds at the end. */
    int split(byte[] bytes, int from, int to) throws BadLine {
        for (byte separator : SEPARATORS) {
            int first = Words.find(bytes, from, to, separator);
            if (first < to) {
                return split(bytes, from, first, to, separator);
            }
        }
        return split(bytes, from, to, to, SEPARATORS[0]);
    }

    private int split(byte[] bytes, int from, int first, int to, byte separator) throws BadLine {
        int count = 0;
        int filled = 0;
        plain = separator == SEPARATORS[0];
        for (int start = from; start <= to; count++) {
            Slice field = fields[Math.min(count, COUNT)];
            int end = count == 0 ? first : Words.find(bytes, start, to, separator);
            field.setTrimmed(bytes, start, end);
            if (!field.isEmpty() && bytes[field.from] == '"') {
                end = unquote(field, to, separator);
                plain = false;
            }
            if (!field.isEmpty()) {
                filled = count + 1;
            }
            start = end + 1;
        }
        return filled == 0 ? 0 : Math.max(filled, Math.min(count, COUNT));
    }

    /** Points the field at its text without the quotes, and returns where the next separator is. */
    private static int unquote(Slice field, int to, byte separator) throws BadLine {
        byte[] bytes = field.bytes;
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int at = field.from + 1;
        while (true) {
            int quote = Words.find(bytes, at, to, (byte) '"');
            if (quote == to) {
                throw new BadLine(Cause.Field.LINE, "expected a closing quote", field);
            }
            boolean doubled = quote + 1 < to && bytes[quote + 1] == '"';
            text.write(bytes, at, quote - at + (doubled ? 1 : 0));
            at = quote + (doubled ? 2 : 1);
            if (!doubled) {
                break;
            }
        }
        int end = Words.find(bytes, at, to, separator);
        field.setTrimmed(bytes, at, end);
        if (!field.isEmpty()) {
            throw new BadLine(Cause.Field.LINE, "expected the field to end at its closing quote", field);
        }
        field.setTrimmed(text.toByteArray(), 0, text.size());
        return end;
    }
}
