package io.sensorline.core.formats.json;

import io.sensorline.core.formats.Framing;
import io.sensorline.core.lines.LineEnds;

/**
 * Finds each outermost object. The brackets and commas of an array round them are passed over, so that an array of any
 * size can be cut anywhere between its objects. Anything else is a row to the end of its line.
 */
final class ObjectFraming implements Framing {
    private static final int LONGEST = 512 * 1024;

    @Override
    public int start(byte[] input, int from) {
        int at = LineEnds.skipPadding(input, from);
        while (at < input.length && isBetweenObjects(input[at])) {
            at = LineEnds.skipPadding(input, at + 1);
        }
        return at;
    }

    @Override
    public int end(byte[] input, int start) {
        if (input[start] != '{') {
            return Framing.super.end(input, start);
        }
        int depth = 0;
        for (int at = start; at < input.length; at++) {
            byte next = input[at];
            if (next == '"') {
                at = endOfString(input, at + 1);
                if (at == input.length || input[at] != '"') {
                    return at;
                }
            } else if (next == '{') {
                if (depth++ > 0 && LineEnds.is(input[at - 1]) && !isItem(input, start, at)) {
                    return before(input, start, at) + 1;
                }
            } else if (next == '}' && --depth == 0) {
                return at + 1;
            }
        }
        return input.length;
    }

    @Override
    public int longestRow() {
        return LONGEST;
    }

    private static boolean isBetweenObjects(byte next) {
        return LineEnds.is(next) || next == ' ' || next == '\t' || next == ',' || next == '[' || next == ']';
    }

    /** At the closing quote or, if there is none, the end of the line. */
    private static int endOfString(byte[] input, int from) {
        int at = from;
        for (; at < input.length; at++) {
            byte next = input[at];
            if (next <= '"' && (next == '"' || LineEnds.is(next))) {
                break;
            }
            if (next == '\\' && at + 1 < input.length && !LineEnds.is(input[at + 1])) {
                at++;
            }
        }
        return at;
    }

    /** An object at the start of a line is the next row, after one that was cut short, unless it is an array's item. */
    private static boolean isItem(byte[] input, int start, int at) {
        int last = before(input, start, at);
        return input[last] == '[' || (input[last] == ',' && input[before(input, start, last)] == '}');
    }

    private static int before(byte[] input, int start, int at) {
        int last = at - 1;
        while (last > start && (input[last] == ' ' || LineEnds.is(input[last]))) {
            last--;
        }
        return last;
    }
}
