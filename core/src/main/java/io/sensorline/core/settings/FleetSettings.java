package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** The keys under {@code sensorline.fleet}. */
public interface FleetSettings {
    /** The least time without a word after which a sensor or a gateway is silent. */
    @WithDefault("2m")
    @WithConverter(Converters.WholeSeconds.class)
    Duration silence();

    /** How old a sensor's newest reading may be when it reaches the brokers. */
    @WithDefault("5m")
    @WithConverter(Converters.WholeSeconds.class)
    Duration late();

    /** How long the hourly figures stay. */
    @WithDefault("400d")
    @WithConverter(Converters.WholeSeconds.class)
    Duration keep();

    /** The sensors that ought to report, and how often. */
    Map<String, @WithConverter(Converters.WholeSeconds.class) Duration> sensors();

    /** The gateways that leave the network, and for how long they may. */
    Map<String, @WithConverter(Converters.WholeSeconds.class) Duration> roaming();

    /** The most Prometheus series that each gauge by sensor or by gateway may have. */
    @WithDefault("1000")
    @WithConverter(FleetConverters.Series.class)
    int series();

    /** Where archive-sink answers, for the dashboard's charts. */
    Optional<@WithConverter(FleetConverters.Url.class) URI> historyUrl();
}
