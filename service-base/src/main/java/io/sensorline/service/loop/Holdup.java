package io.sensorline.service.loop;

/** Something outside that keeps a loop from its work for now. The message says all: no stack trace is logged. */
public class Holdup extends RuntimeException {
    public Holdup(String message) {
        super(message, null, false, false);
    }

    /** Says what could not be done, and the deepest reason why. */
    public Holdup(String what, Throwable failure) {
        this(what + ": " + reason(failure));
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null ? reason(cause) : failure.getClass().getSimpleName() + ": " + failure.getMessage();
    }
}
