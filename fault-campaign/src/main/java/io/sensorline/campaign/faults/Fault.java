package io.sensorline.campaign.faults;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A kind of fault.
 *
 * @param share how many times it is in a {@link Deck}
 * @param act does the harm, and undoes it
 */
public record Fault(String name, Kind kind, int share, Consumer<Stage> act) {
    /** What is harmed. */
    public enum Kind {
        PROCESS,
        NETWORK,
        DISK,
        POWER
    }

    public static List<Fault> all() {
        return Stream.of(ProcessFaults.all(), NetworkFaults.all(), DiskFaults.all(), PowerFaults.all())
                .flatMap(List::stream)
                .toList();
    }

    public boolean needsRoot() {
        return kind != Kind.PROCESS;
    }
}
