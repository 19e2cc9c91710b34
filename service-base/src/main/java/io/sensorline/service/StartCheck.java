package io.sensorline.service;

import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsCheck;
import io.sensorline.core.settings.SettingsFile;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;

/** Refuses bad settings before anything else starts. */
@Singleton
final class StartCheck {
    void check(@Observes @Priority(0) StartupEvent start, Settings settings, Config config) {
        Stream<Path> further =
                config.getOptionalValues("quarkus.config.locations", String.class).orElse(List.of()).stream()
                        .filter(location -> location.matches(".*\\.ya?ml"))
                        .map(location -> Path.of(location.replaceFirst("^file:", "")));
        Stream.concat(Stream.of(SettingsFile.LOCATION), further)
                .filter(Files::exists)
                .forEach(file -> SettingsFile.checkShape(SettingsFile.read(file)));
        SettingsCheck.check(settings);
    }
}
