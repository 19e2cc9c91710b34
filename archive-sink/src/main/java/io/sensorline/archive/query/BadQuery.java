package io.sensorline.archive.query;

/** A question that cannot be answered as it was put, in words that are fit to show. */
public final class BadQuery extends RuntimeException {
    public BadQuery(String message) {
        super(message, null, false, false);
    }

    public BadQuery(String parameter, String expected, String found) {
        this(parameter + ": expected " + expected + ", found \"" + found + "\"");
    }
}
