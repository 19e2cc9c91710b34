package io.sensorline.core.settings;

import io.sensorline.core.reading.Limits;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** Reads the kinds of value that settings have. Each refusal says what was expected. */
public final class Converters {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,9}) ?([A-Za-z]+)");

    private Converters() {}

    /** The parser returns null, or throws, if the text is not what is expected. An empty text unsets the key. */
    static <T> @Nullable T expect(String text, String expected, Parser<T> parser) {
        if (text.isEmpty()) {
            return null;
        }
        T value;
        try {
            value = parser.parse(text.strip());
        } catch (IllegalArgumentException | DateTimeException e) {
            value = null;
        }
        if (value == null) {
            throw new IllegalArgumentException("expected " + expected + ", found \"" + text + "\"");
        }
        return value;
    }

    /** Makes a value of a setting's text. */
    interface Parser<T> {
        @Nullable
        T parse(String text);
    }

    private static @Nullable Long amount(String text, Map<String, Long> units) {
        Matcher amount = AMOUNT.matcher(text);
        Long unit = amount.matches() ? units.get(amount.group(2).toLowerCase(Locale.ROOT)) : null;
        return unit == null ? null : Long.parseLong(amount.group(1)) * unit;
    }

    private static @Nullable Duration span(String text) {
        Long millis = amount(text, Map.of("ms", 1L, "s", 1000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L));
        return millis == null ? null : Duration.ofMillis(millis);
    }

    static @Nullable Integer within(int value, int least, int most) {
        return value >= least && value <= most ? value : null;
    }

    /** A length of time. */
    public static final class Span implements Converter<Duration> {
        @Override
        public @Nullable Duration convert(String text) {
            return expect(text, "a time with its unit, such as 200ms, 10s, 15m, 1h or 20d", Converters::span);
        }
    }

    /** In lower case only, since the services' defaults use the word as part of a key. */
    public static final class Medium implements Converter<Network> {
        @Override
        public @Nullable Network convert(String text) {
            return expect(text, "wired or wifi", Map.of("wired", Network.WIRED, "wifi", Network.WIFI)::get);
        }
    }

    /** A length of time that is one or more whole seconds. */
    public static final class WholeSeconds implements Converter<Duration> {
        @Override
        public @Nullable Duration convert(String text) {
            return expect(text, "a time of 1s or more with its unit, such as 10s, 15m, 1h or 1d", value -> {
                Duration span = span(value);
                return span == null || span.isZero() || span.toMillis() % 1000 != 0 ? null : span;
            });
        }
    }

    /** A number of bytes. */
    public static final class Size implements Converter<Long> {
        @Override
        public @Nullable Long convert(String text) {
            return expect(text, "a size of 1MB or more, such as 500MB or 2GB", value -> {
                Long bytes = amount(value, Map.of("m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30));
                return bytes == null || bytes == 0 ? null : bytes;
            });
        }
    }

    /** A time zone. */
    public static final class Zone implements Converter<ZoneId> {
        @Override
        public @Nullable ZoneId convert(String text) {
            return expect(text, "a zone such as Europe/Madrid or UTC", ZoneId::of);
        }
    }

    /** A rule's bound. */
    public static final class Threshold implements Converter<BigDecimal> {
        @Override
        public @Nullable BigDecimal convert(String text) {
            return expect(text, "a number such as 45 or -0.5", value -> new BigDecimal(value.replace(',', '.')));
        }
    }

    /** A name that ends up in records. */
    public static final class Name implements Converter<String> {
        @Override
        public @Nullable String convert(String text) {
            return expect(
                    text,
                    "a name of 1 to " + Limits.NAME_BYTES + " bytes without control characters",
                    value -> Limits.isName(value) ? value : null);
        }
    }

    /** On or off. The stock converter reads a misspelt "true" as false. */
    public static final class Switch implements Converter<Boolean> {
        @Override
        public @Nullable Boolean convert(String text) {
            return expect(
                    text,
                    "true or false",
                    value -> Map.of("true", true, "yes", true, "false", false, "no", false)
                            .get(value.toLowerCase(Locale.ROOT)));
        }
    }

    /** How many of something. */
    public static final class Count implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return expect(text, "a whole number from 1 to 1000", value -> within(Integer.parseInt(value), 1, 1000));
        }
    }

    /** The N of {@code /dev/i2c-N}. */
    public static final class Bus implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return expect(
                    text,
                    "the number of a bus, such as 1 for /dev/i2c-1",
                    value -> within(Integer.parseInt(value), 0, 255));
        }
    }

    /** A 7-bit I2C address. A bare 76 is refused: i2cdetect prints it for what is 118 in decimal. */
    public static final class Address implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return expect(
                    text,
                    "an address from 0x03 to 0x77, written with its 0x",
                    value -> value.regionMatches(true, 0, "0x", 0, 2)
                            ? within(Integer.decode(value), 0x03, 0x77)
                            : null);
        }
    }
}
