package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.util.Optional;

/** The keys under {@code sensorline.security}. */
public interface SecuritySettings {
    /** This program's own folder of secrets. Without one, it listens only on loopback. */
    Optional<Path> dir();

    /** Whether the metrics, which hold sensors' values, need no token. */
    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean openMetrics();
}
