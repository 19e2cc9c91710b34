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

    /** A converter whose failures all carry one plain message. */
    private abstract static class Expecting<T> implements Converter<T> {
        private final String expected;

        Expecting(String expected) {
            this.expected = expected;
        }

        /** Returns null, or throws, if the text is not of this kind. */
        abstract @Nullable T parse(String text);

        @Override
        public final @Nullable T convert(String text) {
            if (text.isEmpty()) {
                return null;
            }
            T value;
            try {
                value = parse(text.strip());
            } catch (IllegalArgumentException | DateTimeException e) {
                value = null;
            }
            if (value == null) {
                throw new IllegalArgumentException("expected " + expected + ", found \"" + text + "\"");
            }
            return value;
        }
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

    private static @Nullable Integer within(int value, int least, int most) {
        return value >= least && value <= most ? value : null;
    }

    /** A length of time. */
    public static final class Span extends Expecting<Duration> {
        public Span() {
            super("a time with its unit, such as 200ms, 10s, 15m, 1h or 20d");
        }

        @Override
        @Nullable
        Duration parse(String text) {
            return span(text);
        }
    }

    /** A length of time that is one or more whole seconds. */
    public static final class WholeSeconds extends Expecting<Duration> {
        public WholeSeconds() {
            super("a time of 1s or more with its unit, such as 10s, 15m, 1h or 1d");
        }

        @Override
        @Nullable
        Duration parse(String text) {
            Duration span = span(text);
            return span == null || span.isZero() || span.toMillis() % 1000 != 0 ? null : span;
        }
    }

    /** A number of bytes. */
    public static final class Size extends Expecting<Long> {
        public Size() {
            super("a size of 1MB or more, such as 500MB or 2GB");
        }

        @Override
        @Nullable
        Long parse(String text) {
            Long bytes = amount(text, Map.of("m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30));
            return bytes == null || bytes == 0 ? null : bytes;
        }
    }

    /** A time zone. */
    public static final class Zone extends Expecting<ZoneId> {
        public Zone() {
            super("a zone such as Europe/Madrid or UTC");
        }

        @Override
        ZoneId parse(String text) {
            return ZoneId.of(text);
        }
    }

    /** A rule's bound. */
    public static final class Threshold extends Expecting<BigDecimal> {
        public Threshold() {
            super("a number such as 45 or -0.5");
        }

        @Override
        BigDecimal parse(String text) {
            return new BigDecimal(text.replace(',', '.'));
        }
    }

    /** A name that ends up in records. */
    public static final class Name extends Expecting<String> {
        public Name() {
            super("a name of 1 to " + Limits.NAME_BYTES + " bytes without control characters");
        }

        @Override
        @Nullable
        String parse(String text) {
            return Limits.isName(text) ? text : null;
        }
    }

    /** On or off. The stock converter reads a misspelt "true" as false. */
    public static final class Switch extends Expecting<Boolean> {
        public Switch() {
            super("true or false");
        }

        @Override
        @Nullable
        Boolean parse(String text) {
            return Map.of("true", true, "yes", true, "false", false, "no", false)
                    .get(text.toLowerCase(Locale.ROOT));
        }
    }

    /** How many of something. */
    public static final class Count extends Expecting<Integer> {
        public Count() {
            super("a whole number from 1 to 1000");
        }

        @Override
        @Nullable
        Integer parse(String text) {
            return within(Integer.parseInt(text), 1, 1000);
        }
    }

    /** The N of {@code /dev/i2c-N}. */
    public static final class Bus extends Expecting<Integer> {
        public Bus() {
            super("the number of a bus, such as 1 for /dev/i2c-1");
        }

        @Override
        @Nullable
        Integer parse(String text) {
            return within(Integer.parseInt(text), 0, 255);
        }
    }

    /** A 7-bit I2C address. A bare 76 is refused: i2cdetect prints it for what is 118 in decimal. */
    public static final class Address extends Expecting<Integer> {
        public Address() {
            super("an address from 0x03 to 0x77, written with its 0x");
        }

        @Override
        @Nullable
        Integer parse(String text) {
            return text.regionMatches(true, 0, "0x", 0, 2) ? within(Integer.decode(text), 0x03, 0x77) : null;
        }
    }
}
