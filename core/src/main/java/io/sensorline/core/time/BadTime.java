package io.sensorline.core.time;

import org.jspecify.annotations.Nullable;

/** Text that is not a time. It has no stack trace, since bad input may come by the million. */
public final class BadTime extends Exception {
    private final @Nullable String option;

    BadTime(String expected) {
        this(expected, null);
    }

    BadTime(String expected, @Nullable String option) {
        super(expected, null, false, false);
        this.option = option;
    }

    /** The option that may put it right. */
    public @Nullable String option() {
        return option;
    }
}
