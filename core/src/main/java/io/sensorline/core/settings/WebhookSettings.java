package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.spi.Converter;

/**
 * The keys under {@code sensorline.alarms.webhook}. The two secrets have no converter, since a converter's refusal
 * quotes the value. {@link AlarmCheck} checks them.
 */
public interface WebhookSettings {
    Optional<String> url();

    Optional<String> token();

    @WithDefault("json")
    @WithConverter(KnownFormat.class)
    Format format();

    /** The time between requests, once a burst of them is spent. */
    @WithDefault("30s")
    @WithConverter(Converters.WholeSeconds.class)
    Duration pace();

    /** What the receiver expects. */
    enum Format {
        JSON,
        NTFY,
        ALERTMANAGER
    }

    /** Reads a format in any letter case. */
    final class KnownFormat implements Converter<Format> {
        @Override
        public Format convert(String text) {
            return Stream.of(Format.values())
                    .filter(format -> format.name().equalsIgnoreCase(text.strip()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "expected json, ntfy or alertmanager, found \"" + text + "\""));
        }
    }
}
