package io.sensorline.core.rules;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.RuleSettings;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Holds for readings of a metric, from some sensors, that are past a bound. With no bound it holds for them all. It
 * has no state: the notifier keeps that.
 */
public record Rule(
        String name,
        String metric,
        @Nullable BigDecimal above,
        @Nullable BigDecimal below,
        Pattern sensors,
        BigDecimal hysteresis,
        Duration hold,
        boolean notifies) {
    private static final Duration HOLD = Duration.ofMinutes(1);
    /** Longer, since nothing but a pause in the readings ends such an alarm. */
    private static final Duration HOLD_WITHOUT_BOUND = Duration.ofMinutes(15);

    private static final Pattern ANY = Pattern.compile(".*", Pattern.DOTALL);

    static Rule of(String name, RuleSettings settings) {
        String sensors = settings.sensors().stream().map(Rule::regex).collect(Collectors.joining("|"));
        boolean bounded = settings.above().isPresent() || settings.below().isPresent();
        return new Rule(
                name,
                settings.metric(),
                settings.above().orElse(null),
                settings.below().orElse(null),
                Pattern.compile(sensors, Pattern.DOTALL),
                settings.hysteresis(),
                settings.hold().orElse(bounded ? HOLD : HOLD_WITHOUT_BOUND),
                settings.notifies());
    }

    static Rule unbounded(String name, String metric) {
        return new Rule(name, metric, null, null, ANY, BigDecimal.ZERO, HOLD_WITHOUT_BOUND, true);
    }

    /** For a reading of its metric. */
    boolean holdsFor(Reading reading) {
        return (!hasBound() || isPastBound(new BigDecimal(reading.value())))
                && sensors.matcher(reading.sensor()).matches();
    }

    public boolean hasBound() {
        return above != null || below != null;
    }

    public boolean isPastBound(BigDecimal value) {
        return (above != null && value.compareTo(above) > 0) || (below != null && value.compareTo(below) < 0);
    }

    /** Whether the value is inside the bounds by the hysteresis, and so may end an alarm. */
    public boolean isCalm(BigDecimal value) {
        return (above == null || value.compareTo(above.subtract(hysteresis)) <= 0)
                && (below == null || value.compareTo(below.add(hysteresis)) >= 0);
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
