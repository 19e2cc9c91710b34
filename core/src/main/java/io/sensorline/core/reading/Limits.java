package io.sensorline.core.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;

/** The limits on input. Each is far above anything real, and docs/input.md states them. */
public final class Limits {
    public static final int LINE_BYTES = 16 * 1024;
    public static final int NAME_BYTES = 256;
    public static final int NUMBER_CHARACTERS = 64;
    public static final int BODY_BYTES = 8 * 1024 * 1024;
    public static final int FIRST_YEAR = 1900;
    public static final int LAST_YEAR = 2199;
    public static final long FIRST_SECOND = LocalDate.of(FIRST_YEAR, 1, 1).toEpochDay() * 86_400;
    public static final long END_SECOND = LocalDate.of(LAST_YEAR + 1, 1, 1).toEpochDay() * 86_400;

    private Limits() {}

    /** Whether the text may name a sensor, a metric or a gateway. */
    public static boolean isName(String text) {
        return !text.isBlank() && text.getBytes(UTF_8).length <= NAME_BYTES && !hasControl(text);
    }

    public static boolean hasControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
