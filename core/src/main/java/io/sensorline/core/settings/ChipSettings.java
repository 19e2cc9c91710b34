package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** The keys under {@code sensorline.gateway.sensors.<id>}. */
public interface ChipSettings {
    @WithConverter(ChipModel.Reader.class)
    ChipModel chip();

    @WithDefault("1")
    @WithConverter(Converters.Bus.class)
    int bus();

    @WithName("address")
    Optional<@WithConverter(Converters.Address.class) Integer> configuredAddress();

    default int address() {
        return configuredAddress().orElse(chip().address());
    }

    /** The address of the TCA9548A that the chip is behind. */
    Optional<@WithConverter(Converters.Address.class) Integer> multiplexer();

    Optional<@WithConverter(Channel.class) Integer> channel();

    @WithDefault("10s")
    @WithConverter(Converters.WholeSeconds.class)
    Duration interval();

    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean simulated();

    /** By a {@link Quantity}'s key or, on a generic chip, by any name. */
    Map<String, ChipMetricSettings> metrics();

    /** The name in readings of each thing that it measures, by key. */
    default Map<String, String> metricNames() {
        Map<String, String> names = new TreeMap<>();
        chip().quantities().forEach(quantity -> names.put(quantity.key(), quantity.metric()));
        metrics().forEach((key, metric) -> names.put(key, metric.name().orElse(names.getOrDefault(key, key))));
        return names;
    }

    /** One of a multiplexer's eight. */
    final class Channel implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return Converters.expect(
                    text, "a channel from 0 to 7", value -> value.matches("[0-7]") ? Integer.valueOf(value) : null);
        }
    }
}
