package io.sensorline.core.settings;

import java.net.URI;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** Reads the kinds of value that only the fleet's settings have. */
public final class FleetConverters {
    private FleetConverters() {}

    /** A number of Prometheus series. */
    public static final class Series implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return Converters.expect(
                    text,
                    "a whole number from 0 to 30000",
                    value -> Converters.within(Integer.parseInt(value), 0, 30_000));
        }
    }

    /** Where one of our services answers. */
    public static final class Url implements Converter<URI> {
        @Override
        public @Nullable URI convert(String text) {
            return Converters.expect(text, "an address such as https://10.0.0.4:8483", value -> {
                URI url = URI.create(value);
                return value.matches("https?://.*") && url.getHost() != null ? url : null;
            });
        }
    }
}
