package io.sensorline.core.time;

/** A cursor over ASCII. Letters are asked for in upper case, and match in either. */
final class Scanner {
    private byte[] bytes = {};
    private int at;
    private int end;
    private int width;

    void reset(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        at = from;
        end = to;
    }

    boolean atEnd() {
        return at == end;
    }

    /** The next byte, or -1 at the end. */
    int next() {
        return at < end ? bytes[at++] : -1;
    }

    /** The value of the digits here, which means nothing if there are more than nine: see {@link #width()}. */
    int number() {
        int next = at;
        int value = 0;
        while (next < end && bytes[next] >= '0' && bytes[next] <= '9') {
            value = value * 10 + (bytes[next++] - '0');
        }
        width = next - at;
        at = next;
        return value;
    }

    /** How many digits the last number had. */
    int width() {
        return width;
    }

    boolean skip(char wanted) {
        if (at < end && (bytes[at] == wanted || (wanted >= 'A' && bytes[at] == wanted + ('a' - 'A')))) {
            at++;
            return true;
        }
        return false;
    }

    boolean skip(String word) {
        int start = at;
        for (int i = 0; i < word.length(); i++) {
            if (!skip(word.charAt(i))) {
                at = start;
                return false;
            }
        }
        return true;
    }

    /** Returns whether there were any. */
    boolean skipSpaces() {
        int start = at;
        while (at < end && bytes[at] == ' ') {
            at++;
        }
        return at > start;
    }
}
