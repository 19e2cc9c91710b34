package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A stretch of bytes. It is moved from line to line, to spare an object for each field. */
final class Slice {
    byte[] bytes = {};
    int from;
    int to;

    /** Points at the bytes, less the spaces, tabs and no-break spaces at either end. */
    @SuppressWarnings("ReferenceEquality")
    void setTrimmed(byte[] source, int start, int end) {
        // Storing a reference costs more than comparing it.
        if (bytes != source) {
            bytes = source;
        }
        from = start < end && source[start] == ' ' ? start + 1 : start;
        to = end;
        if (from < to && source[from] > ' ' && source[to - 1] > ' ') {
            return;
        }
        trim();
    }

    private void trim() {
        int blank;
        while ((blank = blankAt(from)) > 0) {
            from += blank;
        }
        while (to > from) {
            if (blankAt(to - 1) == 1) {
                to--;
            } else if (to - 2 >= from && blankAt(to - 2) == 2) {
                to -= 2;
            } else {
                break;
            }
        }
    }

    /** The length of the blank that starts at the index, or 0. */
    int blankAt(int at) {
        if (at >= to) {
            return 0;
        }
        byte first = bytes[at];
        if (first == ' ' || first == '\t') {
            return 1;
        }
        return first == (byte) 0xC2 && at + 1 < to && bytes[at + 1] == (byte) 0xA0 ? 2 : 0;
    }

    /** For messages: what is not UTF-8 is replaced. */
    String text() {
        return new String(bytes, from, length(), UTF_8);
    }

    int length() {
        return to - from;
    }

    boolean isEmpty() {
        return to == from;
    }

    boolean isAscii() {
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0) {
                return false;
            }
        }
        return true;
    }

    boolean holds(byte[] other) {
        return Arrays.equals(bytes, from, to, other, 0, other.length);
    }
}
