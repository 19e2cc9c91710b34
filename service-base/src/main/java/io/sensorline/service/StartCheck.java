package io.sensorline.service;

import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsCheck;
import io.sensorline.core.settings.SettingsFile;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Files;

/** Refuses bad settings before anything else starts. */
@Singleton
final class StartCheck {
    void check(@Observes @Priority(0) StartupEvent start, Settings settings) {
        if (Files.exists(SettingsFile.LOCATION)) {
            SettingsFile.checkShape(SettingsFile.read(SettingsFile.LOCATION));
        }
        SettingsCheck.check(settings);
    }
}
