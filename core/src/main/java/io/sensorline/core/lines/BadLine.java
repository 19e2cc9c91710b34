package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Ends the reading of one line. It has no stack trace, since bad lines may come by the million. */
final class BadLine extends Exception {
    private static final int SHOWN_BYTES = 60;

    private final Cause reason;

    BadLine(Cause.Field field, String message) {
        super(message, null, false, false);
        reason = new Cause(field, message);
    }

    BadLine(Cause.Field field, String expected, Slice found) {
        this(field, expected + ", found " + show(found));
    }

    Cause reason() {
        return reason;
    }

    private static String show(Slice found) {
        if (found.isEmpty()) {
            return "nothing";
        }
        String start = new String(found.bytes, found.from, Math.min(found.length(), SHOWN_BYTES), UTF_8);
        // Causes are printed on terminals, where a control character would act.
        return '"' + start.replaceAll("\\p{Cc}", "?") + (found.length() > SHOWN_BYTES ? "...\"" : "\"");
    }
}
