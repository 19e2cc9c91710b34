package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.math.BigDecimal;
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
}
