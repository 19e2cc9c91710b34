package io.sensorline.cli.deploy;

import java.util.Locale;

/** What a machine can run. The ports are those of a local installation, and the manifests name them too. */
public enum Part {
    BROKER(8490),
    CONTROLLER(8491),
    SENSOR_GATEWAY(8480),
    PRIORITY_ROUTER(8481),
    METADATA_STREAM(8482),
    ARCHIVE_SINK(8483);

    static final int CLIENT_PORT = 8484;
    static final int CONTROLLER_PORT = 8487;

    private final int httpPort;

    Part(int httpPort) {
        this.httpPort = httpPort;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int httpPort() {
        return httpPort;
    }

    boolean isKafka() {
        return this == BROKER || this == CONTROLLER;
    }
}
