package io.sensorline.core.time;

/** Text that is not a time. It has no stack trace, since bad input may come by the million. */
public final class BadTime extends Exception {
    BadTime(String expected) {
        super(expected, null, false, false);
    }
}
