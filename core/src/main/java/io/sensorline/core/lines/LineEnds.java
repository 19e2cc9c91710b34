package io.sensorline.core.lines;

/** Finds the ends of lines. CR and LF each end one, so CRLF leaves an empty line, which costs nothing. */
public final class LineEnds {
    private LineEnds() {}

    public static boolean is(byte candidate) {
        return candidate == '\n' || candidate == '\r';
    }

    /** The index of the first line end in {@code [from, to)}, or {@code to}. */
    public static int next(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && !is(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The index after the last line end in {@code [from, to)}, or {@code from}. */
    public static int afterLast(byte[] bytes, int from, int to) {
        int at = to;
        while (at > from && !is(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    /** The number of lines that end in {@code [from, to)}, as an editor counts them. */
    public static int count(byte[] bytes, int from, int to) {
        int lines = 0;
        for (int at = from; at < to; at++) {
            if (bytes[at] == '\r' || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r'))) {
                lines++;
            }
        }
        return lines;
    }
}
