package io.sensorline.cli.send;

import io.sensorline.core.formats.Options;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is left to send of one file.
 *
 * @param key of its entry in the ledger
 * @param options for the rows from the start on
 * @param start where to begin, or the input's size if there is nothing to send
 * @param linesBefore those that end before the start
 * @param regrown set if the first row was sent before it was whole
 * @param note what the ledger says once all is sent
 * @param remarks for the user
 */
public record Plan(
        Input input,
        String key,
        Options options,
        long start,
        long linesBefore,
        @Nullable Regrown regrown,
        Sent note,
        List<String> remarks) {
    /** Where the row ends now, and its columns that have not been sent. */
    record Regrown(long end, List<String> columns) {}
}
