package io.sensorline.archive.api;

/** History cannot answer now, for a reason that is fit to show. */
final class Unavailable extends RuntimeException {
    private final boolean passing;

    /** A reason is passing if the same request will succeed once it has waited. */
    Unavailable(String message, boolean passing) {
        super(message, null, false, false);
        this.passing = passing;
    }

    boolean isPassing() {
        return passing;
    }
}
