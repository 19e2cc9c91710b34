package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Framing;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;

/** A row is a line, unless a quoted cell holds line ends. A stray quote costs only its own line. */
final class QuotedLines implements Framing {
    private static final int MOST_LINE_ENDS = 16;

    @Override
    public int end(byte[] input, int start) {
        for (int at = start; at < input.length; at++) {
            byte next = input[at];
            if (next > '"') {
                continue;
            }
            if (LineEnds.is(next)) {
                return at;
            }
            if (next == '"' && (at == start || isDelimiter(input[at - 1]))) {
                at = closing(input, at);
            }
        }
        return input.length;
    }

    /** The quote that ends the cell, or the opening one if none does. */
    private static int closing(byte[] input, int opening) {
        int lineEnds = 0;
        int limit = Math.min(input.length, opening + Limits.LINE_BYTES);
        for (int at = opening + 1; at < limit && lineEnds <= MOST_LINE_ENDS; at++) {
            if (input[at] == '"') {
                byte next = at + 1 < input.length ? input[at + 1] : (byte) '\n';
                if (next != '"') {
                    return isDelimiter(next) || LineEnds.is(next) ? at : opening;
                }
                at++;
            } else if (LineEnds.is(input[at])) {
                lineEnds++;
            }
        }
        return opening;
    }

    private static boolean isDelimiter(byte candidate) {
        return candidate == ',' || candidate == ';' || candidate == '\t' || candidate == '|';
    }
}
