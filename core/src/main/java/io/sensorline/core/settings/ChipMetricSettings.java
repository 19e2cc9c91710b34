package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** The keys under {@code sensorline.gateway.sensors.<id>.metrics.<key>}. All but the first two are a generic chip's. */
public interface ChipMetricSettings {
    /** Which byte of a value comes first: the most significant, or the least. */
    enum Order {
        BIG,
        LITTLE
    }

    Optional<@WithConverter(Converters.Name.class) String> name();

    /** Added last. */
    Optional<@WithConverter(Factor.class) BigDecimal> offset();

    /** Two or four hexadecimal digits, which are sent before the read. */
    Optional<@WithConverter(Register.class) String> register();

    /** Between sending the register and reading. */
    Optional<@WithConverter(Converters.Span.class) Duration> delay();

    /** In bytes. */
    Optional<@WithConverter(Width.class) Integer> width();

    Optional<Order> byteOrder();

    Optional<@WithConverter(Converters.Switch.class) Boolean> signed();

    Optional<@WithConverter(Factor.class) BigDecimal> scale();

    /** Whether bytes that are all FF are a value. They are also what a cell that has nothing to say gives. */
    Optional<@WithConverter(Converters.Switch.class) Boolean> acceptAllOnes();

    /** A number small enough that a value made with it is never too long for a reading. */
    final class Factor implements Converter<BigDecimal> {
        @Override
        public @Nullable BigDecimal convert(String text) {
            return Converters.expect(text, "a number such as 0.01 or -1.5, with at most 20 decimals", value -> {
                BigDecimal number = new BigDecimal(value.replace(',', '.'));
                return number.scale() <= 20 && number.precision() - number.scale() <= 20 ? number : null;
            });
        }
    }

    /** A bare 10 is refused, since it may be meant as ten or as sixteen. */
    final class Register implements Converter<String> {
        @Override
        public @Nullable String convert(String text) {
            return Converters.expect(
                    text,
                    "0x and two or four digits, such as 0x05 or 0x0105",
                    value -> value.matches("0[xX](\\p{XDigit}{2}){1,2}") ? value.substring(2) : null);
        }
    }

    /** How many bytes a value has. */
    final class Width implements Converter<Integer> {
        @Override
        public @Nullable Integer convert(String text) {
            return Converters.expect(
                    text,
                    "a number of bytes from 1 to 4",
                    value -> value.matches("[1-4]") ? Integer.valueOf(value) : null);
        }
    }
}
