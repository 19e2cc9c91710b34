package io.sensorline.core.settings;

import io.smallrye.config.WithDefault;
import java.nio.file.Path;

/** The keys under {@code sensorline.archive}. */
public interface ArchiveSettings {
    @WithDefault("metricas/agrupacion_metricas.log")
    Path file();
}
