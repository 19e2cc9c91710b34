package io.sensorline.core.settings;

import static io.sensorline.core.settings.Quantity.CO2;
import static io.sensorline.core.settings.Quantity.HUMIDITY;
import static io.sensorline.core.settings.Quantity.LIGHT;
import static io.sensorline.core.settings.Quantity.PRESSURE;
import static io.sensorline.core.settings.Quantity.TEMPERATURE;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** The chips that have a driver. */
public enum ChipModel {
    BME280(0x76, "bme280", TEMPERATURE, HUMIDITY, PRESSURE),
    BMP280(0x76, "bmp280", TEMPERATURE, PRESSURE),
    SHT3X(0x44, "sht3[x015]", TEMPERATURE, HUMIDITY),
    SHT4X(0x44, "sht4[x0135]", TEMPERATURE, HUMIDITY),
    BH1750(0x23, "bh1750", LIGHT),
    SCD4X(0x62, "scd4[x0-3]", CO2, TEMPERATURE, HUMIDITY),
    LM75(0x48, "lm75", TEMPERATURE),
    LM75B(0x48, "lm75b", TEMPERATURE),
    TMP102(0x48, "tmp102", TEMPERATURE),
    /** Its settings say where it is, and what it measures. */
    GENERIC(0, "generic");

    private final int address;
    private final String spellings;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Quantity> quantities;

    ChipModel(int address, String spellings, Quantity... quantities) {
        this.address = address;
        this.spellings = spellings;
        this.quantities = List.of(quantities);
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Where it answers with its address pins low. */
    public int address() {
        return address;
    }

    public List<Quantity> quantities() {
        return quantities;
    }

    /** Takes a family's name, or the part number on the chip. */
    public static final class Reader implements Converter<ChipModel> {
        @Override
        public @Nullable ChipModel convert(String text) {
            return Converters.expect(
                    text,
                    "one of " + Stream.of(values()).map(ChipModel::word).collect(Collectors.joining(", ")),
                    word -> Stream.of(values())
                            .filter(model -> word.toLowerCase(Locale.ROOT).matches(model.spellings))
                            .findFirst()
                            .orElse(null));
        }
    }
}
