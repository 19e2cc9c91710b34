package io.sensorline.cli.send;

import io.sensorline.core.intake.Entry;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import java.util.List;
import java.util.Map;

/**
 * The ledger's note of one file. A file is known by its bytes, and not by its name or its PC.
 *
 * @param options as given, with the order of its dates
 * @param bytes how many, from its start, have been sent
 * @param checksum of those
 * @param unended how many of them, at the end, are a row that may yet grow
 * @param interrupted whether there was more to send
 */
record Sent(
        int version,
        String name,
        Map<String, String> options,
        Sample sample,
        long bytes,
        long checksum,
        long unended,
        boolean interrupted) {
    static final int VERSION = 1;
    static final String PREFIX = "import/";

    /**
     * Fingerprints of a few of the file's readings, which give it away when it has been edited, sorted or saved anew.
     *
     * @param some the first reading's, and the lowest few
     */
    record Sample(List<Long> some, long last) {}

    static Sent of(Entry entry) {
        Sent sent = Json.readOwn(entry.note(), Sent.class);
        NewerFormat.check("the gateway's note of an earlier import", sent.version(), VERSION);
        return sent;
    }

    Sent upTo(Checksum part) {
        return new Sent(version, name, options, sample, part.length(), part.value(), 0, true);
    }
}
