package io.sensorline.core.lines;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds the ends of lines. CR and LF each end one, so CRLF leaves an empty line, which costs nothing. */
public final class LineEnds {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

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
        int at = from;
        // Eight bytes at a time, for as long as none is as low as CR.
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            if (((word - 0x0E0E0E0E0E0E0E0EL) & ~word & 0x8080808080808080L) != 0) {
                break;
            }
        }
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
