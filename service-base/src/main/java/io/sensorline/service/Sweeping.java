package io.sensorline.service;

import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.memory.Sweeper;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Starts the {@link Sweeper}, on a small machine. */
@Singleton
final class Sweeping {
    void start(@Observes StartupEvent start) {
        Sweeper.startIfAsked();
    }
}
