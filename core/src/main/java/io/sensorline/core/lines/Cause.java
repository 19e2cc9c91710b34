package io.sensorline.core.lines;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Why input was rejected.
 *
 * @param field what was wrong, to count by
 * @param message what was expected and found, for a person
 */
public record Cause(Field field, String message) {
    /** The part of the input at fault. */
    public enum Field {
        BATCH,
        LINE,
        SENSOR,
        TIME,
        METRIC,
        VALUE;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The cause as users read it: {@code value: expected a number, found "NaN"}. */
    public String text() {
        return field.word() + ": " + message;
    }
}
