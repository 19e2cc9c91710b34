package io.sensorline.core.intake;

import io.sensorline.core.reading.Limits;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A change to an {@link Entry}. Its JSON is the first line of a request, and the input is the rest.
 *
 * @param revision one more than the entry's, so that of two senders only one can make it
 * @param after see {@link Receipt}
 * @param options how to read the input
 */
public record Posting(
        String key, long revision, String note, String source, String after, Map<String, String> options) {
    public static final String PATH = "/readings/ledger";

    /** Checks what JSON from a request may lack. */
    public Posting {
        Stream.of(note, after, options).forEach(Objects::requireNonNull);
        if (!Limits.isName(key) || !source.matches("(import|replay):\\P{Cc}{1,1024}")) {
            throw new IllegalArgumentException("expected a key, and a source that starts with import: or replay:");
        }
    }
}
