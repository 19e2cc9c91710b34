package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys under {@code sensorline.gateway}. */
public interface GatewaySettings {
    Optional<@WithConverter(Converters.Name.class) String> name();

    Optional<@WithConverter(Converters.Name.class) String> deviceType();

    Optional<@WithConverter(Converters.Name.class) String> firmware();

    /** The files to follow. The last part of each may be a glob. */
    @WithDefault("metricas/fichero_metricas.log")
    List<String> files();

    @WithDefault("200ms")
    @WithConverter(Converters.Span.class)
    Duration flushInterval();

    @WithDefault("30s")
    @WithConverter(Converters.WholeSeconds.class)
    Duration heartbeatInterval();

    /** The most that the spool holds, in compressed bytes, over both lanes. */
    @WithDefault("2GB")
    @WithConverter(Converters.Size.class)
    long spoolSize();

    /** How to read and rename what some sources send, by any name. */
    Map<String, InputSettings> inputs();

    /** The I2C sensors, by id. */
    Map<String, ChipSettings> sensors();

    ClockSettings clock();

    /** The MQTT subscriptions, by name. */
    Map<String, MqttSettings> mqtt();
}
