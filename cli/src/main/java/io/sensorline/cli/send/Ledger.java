package io.sensorline.cli.send;

import io.sensorline.core.intake.Entry;
import io.sensorline.core.intake.Posting;
import java.util.List;

/** A gateway, as one that takes input together with a note of it. */
public interface Ledger {
    /** The entries whose keys start so. */
    List<Entry> entries(String prefix);

    /** Returns once the input and the note are on the gateway's disk, and throws a problem if it cannot. */
    Entry post(Posting posting, byte[] input);
}
