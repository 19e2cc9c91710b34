package io.sensorline.core.settings;

import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.source.yaml.YamlConfigSource;
import java.util.Optional;

/** Where a settings file has the services listen, for a program that must know before it starts them. */
public final class HttpHost {
    public static final String KEY = "quarkus.http.host";

    private HttpHost() {}

    /** Empty if neither the file nor the environment says. */
    public static Optional<String> in(String yaml) {
        SmallRyeConfigBuilder builder = new SmallRyeConfigBuilder()
                .addSystemSources()
                .addDefaultInterceptors()
                .withSources(new DottedKeys());
        if (SettingsFile.checkShape(yaml)) {
            builder.withSources(new YamlConfigSource("the settings file", yaml, 265));
        }
        return builder.build().getOptionalValue(KEY, String.class);
    }
}
