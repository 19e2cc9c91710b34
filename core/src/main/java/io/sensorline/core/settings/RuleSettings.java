package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The keys under {@code sensorline.rules.<name>}. */
public interface RuleSettings {
    @WithConverter(Converters.Name.class)
    String metric();

    Optional<@WithConverter(Converters.Threshold.class) BigDecimal> above();

    Optional<@WithConverter(Converters.Threshold.class) BigDecimal> below();

    /** Patterns of sensor ids, with {@code *} and {@code ?}. */
    @WithDefault("*")
    List<String> sensors();

    /** How far back inside its bound a value must be to end an alarm. */
    @WithDefault("0")
    @WithConverter(Converters.Threshold.class)
    BigDecimal hysteresis();

    /** How long an alarm lasts, at the least, after its latest urgent reading. */
    Optional<@WithConverter(Converters.Span.class) Duration> hold();

    /** Whether the webhook is told of this rule's alarms. */
    @WithName("notify")
    @WithDefault("true")
    @WithConverter(Converters.Switch.class)
    boolean notifies();
}
