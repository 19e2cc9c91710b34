package io.sensorline.gateway.screen;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Envelope;
import java.util.Arrays;

/** Some lines of an input, each ended by a line feed. While they stand so in the input itself, none is copied. */
final class Excerpt {
    final byte[] input;

    /** Where the lines start in the input, until they are copied. */
    private int from;

    private boolean copied;
    private byte[] copy = {};
    private int size;

    Excerpt(byte[] input) {
        this.input = input;
    }

    void addLine(int start, int end) {
        from = size == 0 ? start : from;
        int grown = size + end - start + 1;
        if (!copied && (start != from + size || end == input.length || input[end] != '\n')) {
            copy = Arrays.copyOfRange(input, from, from + size);
            copied = true;
        }
        if (copied) {
            if (grown > copy.length) {
                copy = Arrays.copyOf(copy, Math.min(Envelope.MAX_BYTES, 8 * grown));
            }
            System.arraycopy(input, start, copy, size, end - start);
            copy[grown - 1] = '\n';
        }
        size = grown;
    }

    int size() {
        return size;
    }

    /** Returns the lines, and starts again. */
    byte[] takeCompressed() {
        byte[] compressed =
                copied ? Compression.compress(copy, 0, size) : Compression.compress(input, from, from + size);
        copied = false;
        size = 0;
        return compressed;
    }
}
