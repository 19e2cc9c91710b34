package io.sensorline.core.formats;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Another name for a metric, and perhaps another unit: the new value is {@code (value * times + plus) / over}.
 *
 * @param conversion null if the value stays as it is
 */
record Rename(String from, String to, @Nullable Conversion conversion) {
    static final String SYNTAX = "OLD=NEW, OLD=NEW:F-to-C or OLD=NEW:*0.1+5";

    private static final String NUMBER = "\\d{1,18}(?:\\.\\d{1,18})?";
    private static final Pattern LINEAR = Pattern.compile("(?=.)(?:\\*(-?" + NUMBER + "))?([+-]" + NUMBER + ")?");

    private static final Map<String, Conversion> KNOWN = Map.of(
            "f-to-c", new Conversion("5", "-160", "9"),
            "c-to-f", new Conversion("1.8", "32", "1"),
            "k-to-c", new Conversion("1", "-273.15", "1"),
            "pa-to-hpa", new Conversion("0.01", "0", "1"),
            "kpa-to-hpa", new Conversion("10", "0", "1"),
            "inhg-to-hpa", new Conversion("33.8639", "0", "1"));

    /** Exact, but for a division, which keeps two more decimals than the value had. */
    record Conversion(BigDecimal times, BigDecimal plus, BigDecimal over) {
        Conversion(String times, String plus, String over) {
            this(new BigDecimal(times), new BigDecimal(plus), new BigDecimal(over));
        }

        String apply(String number) {
            BigDecimal value = new BigDecimal(number);
            BigDecimal result = value.multiply(times).add(plus);
            if (over.compareTo(BigDecimal.ONE) != 0) {
                result = result.divide(over, Math.max(0, value.scale()) + 2, RoundingMode.HALF_EVEN);
            }
            return result.stripTrailingZeros().toPlainString();
        }
    }

    static Rename parse(String rule) {
        int equals = rule.lastIndexOf('=');
        String[] target = rule.substring(equals + 1).split(":", 2);
        try {
            return new Rename(
                    Names.checked(rule.substring(0, Math.max(0, equals)), Cause.Field.METRIC),
                    Names.checked(target[0], Cause.Field.METRIC),
                    target.length == 1 ? null : conversion(target[1]));
        } catch (BadLine e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static Conversion conversion(String text) {
        Conversion known =
                KNOWN.get(text.strip().replace("°", "").replace(' ', '-').toLowerCase(Locale.ROOT));
        if (known != null) {
            return known;
        }
        Matcher linear = LINEAR.matcher(text.replace(" ", ""));
        if (!linear.matches()) {
            throw new IllegalArgumentException("no such conversion");
        }
        return new Conversion(requireNonNullElse(linear.group(1), "1"), requireNonNullElse(linear.group(2), "0"), "1");
    }
}
