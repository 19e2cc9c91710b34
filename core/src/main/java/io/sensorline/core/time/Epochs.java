package io.sensorline.core.time;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads times that count from 1970. */
public final class Epochs {
    /** The units, each with the digits that it has after the second. */
    public static final Map<String, Integer> UNITS = Map.of("s", 0, "ms", 3, "us", 6, "ns", 9);

    /** Before this, a number of no stated unit is more likely a count since boot, or a spreadsheet's days. */
    private static final long YEAR_2000 = 946_684_800L;
    /** Before this, a number is in a larger unit than the one stated. */
    private static final long YEAR_1971 = 31_536_000L;

    private static final int[] TENS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};

    private Epochs() {}

    /** The number of digits before the point if the text is a plain positive number, or else 0. */
    public static int wholeDigits(String text) {
        int point = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c == '.' || c == ',') && point == text.length()) {
                point = i;
            } else if (c < '0' || c > '9') {
                return 0;
            }
        }
        return point;
    }

    /** Whether the text has the size of a recent time in some unit. */
    public static boolean isLikely(String text) {
        int digits = wholeDigits(text);
        return digits >= 10 && digits <= 19 && digits % 3 == 1 && text.charAt(0) <= '2' && text.charAt(0) != '0';
    }

    /**
     * Reads a plain positive number.
     *
     * @param unit the digits that its unit has after the second, or null to go by its size
     */
    public static EventTime read(String text, @Nullable Integer unit) throws BadTime {
        int whole = wholeDigits(text);
        int secondDigits = whole - (unit != null ? unit : Math.min(9, Math.max(0, whole - 9) / 3 * 3));
        long second = secondDigits < 1 || secondDigits > 10 ? 0 : Long.parseLong(text, 0, secondDigits, 10);
        if (second >= Limits.END_SECOND || second < (unit == null ? YEAR_2000 : YEAR_1971)) {
            throw new BadTime(
                    unit == null
                            ? "expected a date and time, or a count from 1970 that falls after 1999"
                            : "expected a count from 1970, in the unit given, that falls after 1970",
                    unit == null ? null : "precision");
        }
        int nano = 0;
        int place = 0;
        int precision = 0;
        for (int i = secondDigits; i < text.length() && place < 9; i++) {
            if (i != whole) {
                int digit = text.charAt(i) - '0';
                nano += digit * TENS[8 - place++];
                precision = digit == 0 ? precision : (place + 2) / 3 * 3;
            }
        }
        return new EventTime(second, nano, precision);
    }
}
