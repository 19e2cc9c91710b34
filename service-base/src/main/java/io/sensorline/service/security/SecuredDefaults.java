package io.sensorline.service.security;

import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Tls;
import io.sensorline.core.settings.DottedKeys;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Turns the one key that names the secrets into all that Quarkus and Kafka's clients need for TLS. */
public final class SecuredDefaults implements ConfigSourceFactory {
    static final String CERTIFICATE = "quarkus.http.ssl.certificate.files";

    private static final String PROTOCOL = "kafka.security.protocol";

    /** Above the services' common defaults, and below the settings file. */
    private static final int ORDINAL = 150;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        Optional<Credentials> credentials =
                value(context, Credentials.KEY).map(Path::of).map(Credentials::new);
        if (credentials.isEmpty()) {
            return List.of();
        }
        // Escaped as the value of a list, and of a setting that may hold an expression.
        String identity = escape(credentials.get().identity().toString()).replace(",", "\\,");
        Map<String, String> settings = new HashMap<>(Map.of(
                "quarkus.http.insecure-requests",
                "disabled",
                "quarkus.http.ssl.protocols",
                "TLSv1.3,TLSv1.2",
                "quarkus.http.ssl.cipher-suites",
                Tls.CIPHERS,
                "quarkus.http.ssl-port",
                "${quarkus.http.port}",
                CERTIFICATE,
                identity,
                "quarkus.http.ssl.certificate.key-files",
                identity));
        // A user who names a protocol has a Kafka of their own, which knows nothing of our authority.
        if (value(context, PROTOCOL).isEmpty()) {
            settings.put(PROTOCOL, "SSL");
            credentials.get().kafka().forEach((key, value) -> settings.put("kafka." + key, escape(value)));
        }
        return List.of(new PropertiesConfigSource(settings, "the folder of secrets", ORDINAL));
    }

    /** One factory does not see what another adds, so a key written with dots is looked up here too. */
    private static Optional<String> value(ConfigSourceContext context, String key) {
        return Stream.of(key, DottedKeys.in(context).getOrDefault(key, key))
                .map(context::getValue)
                .filter(Objects::nonNull)
                .map(found -> found.getValue())
                .filter(value -> value != null && !value.isEmpty())
                .findFirst();
    }

    private static String escape(String path) {
        return path.replace("$", "\\$");
    }
}
