package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The keys under {@code sensorline.gateway.sensors.<id>}. */
public interface ChipSettings {
    /** The chips that have a driver. */
    enum Model {
        BME280
    }

    Model chip();

    @WithDefault("1")
    @WithConverter(Converters.Bus.class)
    int bus();

    @WithDefault("0x76")
    @WithConverter(Converters.Address.class)
    int address();

    @WithDefault("10s")
    @WithConverter(Converters.WholeSeconds.class)
    Duration interval();

    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean simulated();
}
