package io.sensorline.core.lines;

/** Finds the ends of lines. CR and LF each end one, so CRLF leaves an empty line, which costs nothing. */
public final class LineEnds {
    private LineEnds() {}

    public static boolean is(byte candidate) {
        return candidate == '\n' || candidate == '\r';
    }

    /** Passes a byte-order mark, and the NULs that a truncated or half-synced log has before its text. */
    public static int skipPadding(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] == 0) {
            at++;
        }
        boolean marked = at + 2 < bytes.length
                && bytes[at] == (byte) 0xEF
                && bytes[at + 1] == (byte) 0xBB
                && bytes[at + 2] == (byte) 0xBF;
        return marked ? at + 3 : at;
    }

    /** The index of the first line end in {@code [from, to)}, or {@code to}. */
    public static int next(byte[] bytes, int from, int to) {
        int at = Words.findBelow(bytes, from, to, '\r' + 1);
        while (at < to && !is(bytes[at])) {
            at = Words.findBelow(bytes, at + 1, to, '\r' + 1);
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
