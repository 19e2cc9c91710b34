package io.sensorline.core.formats;

import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;

/** Finds the rows in some input. Unless a method is overridden, a row is a line. */
public interface Framing {
    Framing LINES = new Framing() {};

    /** Where the next row starts, or the input's length if there is none. */
    default int start(byte[] input, int from) {
        int at = LineEnds.skipPadding(input, from);
        while (at < input.length && LineEnds.is(input[at])) {
            at = LineEnds.skipPadding(input, at + 1);
        }
        return at;
    }

    /** Where the row ends, less its line end; or the input's length if it may go on. */
    default int end(byte[] input, int start) {
        return LineEnds.next(input, start, input.length);
    }

    /** A longer row is rejected unread. */
    default int longestRow() {
        return Limits.LINE_BYTES;
    }
}
