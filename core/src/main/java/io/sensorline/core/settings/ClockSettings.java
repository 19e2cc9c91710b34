package io.sensorline.core.settings;

import io.smallrye.config.WithDefault;
import java.nio.file.Path;

/** The keys under {@code sensorline.gateway.clock}. */
public interface ClockSettings {
    /** What may vouch for the gateway's time. A time service, and the file below, always may. */
    enum Trust {
        /** Also a battery clock, which every PC has. */
        AUTO,
        /** Nothing else. */
        SYNCHRONIZED,
        /** Also the brokers' clocks, where they agree. */
        BROKERS,
        /** The clock itself. */
        ALWAYS
    }

    @WithDefault("auto")
    Trust trust();

    /** A file that says that the clock has been set. It must be one that a restart of the machine removes. */
    @WithDefault("/run/sensorline-clock-set")
    Path sureIfExists();
}
