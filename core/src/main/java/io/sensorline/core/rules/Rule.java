package io.sensorline.core.rules;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.RuleSettings;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds for readings of a metric, from some sensors, that are past a bound. With no bound it holds for them all. */
record Rule(
        String name,
        String metric,
        @Nullable BigDecimal above,
        @Nullable BigDecimal below,
        Pattern sensors) {
    static Rule of(String name, RuleSettings settings) {
        String sensors = settings.sensors().stream().map(Rule::regex).collect(Collectors.joining("|"));
        return new Rule(
                name,
                settings.metric(),
                settings.above().orElse(null),
                settings.below().orElse(null),
                Pattern.compile(sensors, Pattern.DOTALL));
    }

    boolean holdsFor(Reading reading) {
        return metric.equalsIgnoreCase(reading.metric())
                && isPastBound(reading.value())
                && sensors.matcher(reading.sensor()).matches();
    }

    private boolean isPastBound(String text) {
        if (above == null && below == null) {
            return true;
        }
        BigDecimal value = new BigDecimal(text);
        return (above != null && value.compareTo(above) > 0) || (below != null && value.compareTo(below) < 0);
    }

    private static String regex(String glob) {
        return glob.strip()
                .codePoints()
                .mapToObj(c -> switch (c) {
                    case '*' -> ".*";
                    case '?' -> ".";
                    default -> Pattern.quote(Character.toString(c));
                })
                .collect(Collectors.joining());
    }
}
