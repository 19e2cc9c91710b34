package io.sensorline.core.lines;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Why input was rejected.
 *
 * @param field what was wrong, to count by
 * @param message what was expected and found, for a person
 * @param option the option that may put it right
 * @param columns the values at fault, if the row's other values were read; otherwise empty
 */
public record Cause(Field field, String message, @Nullable String option, List<String> columns) {
    public Cause(Field field, String message) {
        this(field, message, null, List.of());
    }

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
        return field.word() + ": " + message + (option == null ? "" : "; set the option \"" + option + "\"");
    }
}
