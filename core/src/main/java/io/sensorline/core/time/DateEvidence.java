package io.sensorline.core.time;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the dates of some input, taken together, show of their order. */
public final class DateEvidence {
    private @Nullable String dayFirst;
    private @Nullable String monthFirst;
    private @Nullable String twoWays;
    private @Nullable String yearFirst;
    private boolean any;
    private boolean shortYears;
    private boolean allDotted = true;
    private int lastFirst;
    private int lastSecond;
    private int lastThird;

    void saw(int first, int second, int third, boolean dotted) {
        if (any && first == lastFirst && second == lastSecond) {
            if (third == lastThird) {
                return;
            }
            // From one row to the next, it is the day that moves on alone, and not the year.
            if (third <= 31 && yearFirst == null) {
                yearFirst = text(first, second, third);
            }
        }
        any = true;
        allDotted &= dotted;
        shortYears |= third < 100;
        lastFirst = first;
        lastSecond = second;
        lastThird = third;
        weigh(first, second, third);
    }

    private void weigh(int first, int second, int third) {
        int least = Math.min(first, second);
        if (first == second || least < 1 || least > 12 || Math.max(first, second) > 31) {
            return;
        }
        if (first > 12) {
            dayFirst = dayFirst == null ? text(first, second, third) : dayFirst;
        } else if (second > 12) {
            monthFirst = monthFirst == null ? text(first, second, third) : monthFirst;
        } else if (twoWays == null) {
            twoWays = text(first, second, third);
        }
    }

    private static String text(int first, int second, int third) {
        return String.format(Locale.ROOT, "%02d/%02d/%02d", first, second, third);
    }

    /** Whether there was a date that does not start with a whole year. */
    public boolean any() {
        return any;
    }

    /** Whether more than one order fits, if only by reading 24/01/31 as a day in 2031. */
    public boolean isOpen() {
        return shortYears || doubt() != null;
    }

    /** A date that can only have the day first. */
    public @Nullable String dayFirst() {
        return dayFirst;
    }

    /** A date that can only have the month first. */
    public @Nullable String monthFirst() {
        return monthFirst;
    }

    /** The order, if the dates allow only one. Dates with dots have the day first wherever they are used. */
    public @Nullable DateOrder order() {
        if (monthFirst != null) {
            return dayFirst == null ? DateOrder.MDY : null;
        }
        return yearFirst == null && (dayFirst != null || (any && allDotted)) ? DateOrder.DMY : null;
    }

    /** Why the order is needed and not known, or null if it is either known or not needed. */
    public @Nullable String doubt() {
        if (order() != null) {
            return null;
        }
        if (monthFirst != null) {
            return "it has dates with the day first, such as " + dayFirst + ", and with the month first, such as "
                    + monthFirst;
        }
        if (yearFirst != null) {
            return "its dates, such as " + yearFirst + ", seem to start with the year";
        }
        return twoWays == null ? null : "its dates, such as " + twoWays + ", may have the day or the month first";
    }
}
