package io.sensorline.core.records;

/** Stored data that a later release wrote. It is neither skipped nor touched: the program must be upgraded. */
public final class NewerFormat extends RuntimeException {
    private NewerFormat(String message) {
        super(message, null, false, false);
    }

    public static void check(String what, int found, int known) {
        if (found > known) {
            throw new NewerFormat(what + " has format version " + found + ", and this release knows only up to " + known
                    + ": upgrade Sensorline here");
        }
    }
}
