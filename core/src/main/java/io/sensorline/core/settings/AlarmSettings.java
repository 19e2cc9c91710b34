package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The keys under {@code sensorline.alarms}. */
public interface AlarmSettings {
    /** A reading that is older than this when it reaches the priority topic starts no alarm. */
    @WithDefault("3h")
    @WithConverter(Converters.WholeSeconds.class)
    Duration maxAge();

    /** An alarm ends when its sensor has given no reading of the metric for this long. */
    @WithDefault("7d")
    @WithConverter(Converters.WholeSeconds.class)
    Duration expireAfter();

    WebhookSettings webhook();
}
