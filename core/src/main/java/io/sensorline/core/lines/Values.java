package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Limits;

/** Respells a decimal number as JSON does, and keeps its digits: {@code +025,50} becomes {@code 25.50}. */
public final class Values {
    /** One more than the limit, for the zero that goes before a bare point. */
    private final byte[] out = new byte[Limits.NUMBER_CHARACTERS + 1];

    private byte[] bytes = {};
    private int at;
    private int end;
    private int length;

    public String read(String value) throws BadLine {
        byte[] text = value.getBytes(UTF_8);
        Slice slice = new Slice();
        slice.setTrimmed(text, 0, text.length);
        return read(slice);
    }

    public static BadLine notANumber(String found) {
        return new BadLine(Cause.Field.VALUE, "expected a number such as 25, -0.5, 25,5 or 1e3", found);
    }

    String read(Slice value) throws BadLine {
        return isPlain(value.bytes, value.from, value.to)
                ? Words.ascii(value.bytes, value.from, value.to)
                : respell(value);
    }

    /** Whether the bytes are a value that stays as it is. */
    static boolean isPlain(byte[] bytes, int from, int to) {
        return to > from && to - from <= Limits.NUMBER_CHARACTERS && Decimals.end(bytes, from, to) == to;
    }

    private String respell(Slice value) throws BadLine {
        if (value.length() > Limits.NUMBER_CHARACTERS) {
            throw tooLong(value);
        }
        bytes = value.bytes;
        at = value.from;
        end = value.to;
        length = 0;
        if (is('-')) {
            out[length++] = bytes[at++];
        } else if (is('+')) {
            at++;
        }
        boolean wellFormed = mantissa();
        boolean scaled = is('e') || is('E');
        if (!wellFormed || (scaled && !exponent()) || at != end) {
            throw notANumber(value.text());
        }
        if (length > Limits.NUMBER_CHARACTERS) {
            throw tooLong(value);
        }
        String number = Words.ascii(out, 0, length);
        // Most readers of the topics parse numbers as doubles.
        if (scaled && Double.isInfinite(Double.parseDouble(number))) {
            throw new BadLine(Cause.Field.VALUE, "expected a number between -1.7e308 and 1.7e308", value);
        }
        return number;
    }

    private boolean mantissa() {
        while (is('0') && isDigit(at + 1)) {
            at++;
        }
        int digits = copyDigits();
        if (is('.') || is(',')) {
            at++;
            if (isDigit(at)) {
                if (digits == 0) {
                    out[length++] = '0';
                }
                out[length++] = '.';
                digits += copyDigits();
            }
        }
        return digits > 0;
    }

    private boolean exponent() {
        out[length++] = bytes[at++];
        if (is('-') || is('+')) {
            out[length++] = bytes[at++];
        }
        int digits = copyDigits();
        return digits >= 1 && digits <= 3;
    }

    private int copyDigits() {
        int start = at;
        while (isDigit(at)) {
            out[length++] = bytes[at++];
        }
        return at - start;
    }

    private boolean is(char wanted) {
        return at < end && bytes[at] == wanted;
    }

    private boolean isDigit(int index) {
        return index < end && bytes[index] >= '0' && bytes[index] <= '9';
    }

    private static BadLine tooLong(Slice value) {
        return new BadLine(
                Cause.Field.VALUE, "expected a number of at most " + Limits.NUMBER_CHARACTERS + " characters", value);
    }
}
