package io.sensorline.core.settings;

import java.util.Optional;

/** Where a settings file has the services listen, for a program that must know before it starts them. */
public final class HttpHost {
    public static final String KEY = "quarkus.http.host";

    private HttpHost() {}

    /** Empty if neither the file nor the environment says. */
    public static Optional<String> in(String yaml) {
        return SettingsFile.sources(yaml).build().getOptionalValue(KEY, String.class);
    }
}
