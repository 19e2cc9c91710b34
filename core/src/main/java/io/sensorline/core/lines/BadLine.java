package io.sensorline.core.lines;

import io.sensorline.core.time.BadTime;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/** Ends the reading of one line or row. It has no stack trace, since bad lines may come by the million. */
public final class BadLine extends Exception {
    private static final int SHOWN_CHARACTERS = 60;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    private final Cause reason;

    public BadLine(Cause reason) {
        super(reason.message(), null, false, false);
        this.reason = reason;
    }

    public BadLine(Cause.Field field, String message) {
        this(new Cause(field, message));
    }

    public BadLine(Cause.Field field, String expected, String found) {
        this(field, expected + ", found " + show(found));
    }

    public BadLine(BadTime failure, String found) {
        this(new Cause(Cause.Field.TIME, failure.getMessage() + ", found " + show(found), failure.option(), List.of()));
    }

    BadLine(Cause.Field field, String expected, Slice found) {
        this(field, expected, found.text());
    }

    public static BadLine undecodable(Cause.Field field, Charset encoding, String likeness) {
        return new BadLine(field, "expected " + encoding + " text", likeness).forWantOf("encoding");
    }

    /** The same, naming the option that may put it right. */
    public BadLine forWantOf(String option) {
        return new BadLine(new Cause(reason.field(), reason.message(), option, List.of()));
    }

    public Cause reason() {
        return reason;
    }

    /** Quotes the start of some input. Causes are printed on terminals, where a control character would act. */
    public static String show(String found) {
        if (found.isEmpty()) {
            return "nothing";
        }
        String start = found.substring(0, Math.min(found.length(), SHOWN_CHARACTERS));
        return '"' + CONTROL.matcher(start).replaceAll("?") + (found.length() > SHOWN_CHARACTERS ? "...\"" : "\"");
    }
}
