package io.sensorline.archive.store;

/** Takes an answer row by row. */
public interface Rows<T, E extends Exception> {
    void take(T row) throws E;
}
