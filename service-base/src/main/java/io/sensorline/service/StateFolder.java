package io.sensorline.service;

import io.sensorline.core.disk.FolderLock;
import io.sensorline.core.settings.Settings;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.microprofile.config.Config;

/** The folder that is this service's own, named after it, inside the installation's. No second one may use it. */
@Singleton
public final class StateFolder {
    private final Path path;
    private final FolderLock lock;

    StateFolder(Settings settings, Config config) throws IOException {
        String service = config.getValue("quarkus.application.name", String.class);
        path = settings.dir().resolve(service).toAbsolutePath();
        lock = new FolderLock(path, service);
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    @PreDestroy
    void release() throws IOException {
        lock.close();
    }
}
