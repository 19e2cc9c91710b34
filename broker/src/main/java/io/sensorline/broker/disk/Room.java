package io.sensorline.broker.disk;

import io.sensorline.broker.node.KafkaNode;
import io.sensorline.core.settings.BrokerSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The room left for this node's records. */
public final class Room {
    /** Enough to recover the logs, write checkpoints and trim. */
    private static final long BYTES_TO_START = 32 << 20;

    private final File folder;
    private final BrokerSettings settings;
    private final KafkaNode node;

    public Room(Path folder, BrokerSettings settings, KafkaNode node) {
        this.node = node;
        this.folder = folder.toFile();
        this.settings = settings;
    }

    public long bytes() {
        long free = folder.getUsableSpace();
        return settings.maxSize()
                .map(most -> Math.min(free, Math.max(0, most - usedBytes())))
                .orElse(free);
    }

    /** Why Kafka may not start yet. On a full disk it would halt at its first write, and again at every restart. */
    public Optional<String> objection() {
        return folder.getUsableSpace() >= BYTES_TO_START
                ? Optional.empty()
                : Optional.of("The disk of " + folder + " is full: the broker waits for " + (BYTES_TO_START >> 20)
                        + " MB to be free");
    }

    Pressure pressure() {
        return Pressure.of(bytes(), settings.reserve());
    }

    /** A full card has thousands of files, too many to list twice a second. Kafka knows their sizes once it runs. */
    private long usedBytes() {
        return node.recordBytes().orElseGet(() -> segmentBytes(folder));
    }

    /** Indexes are sparse, so their length says little. {@link File} takes a file that vanishes for an empty one. */
    private static long segmentBytes(File file) {
        File[] children = file.listFiles();
        if (children != null) {
            return Stream.of(children).mapToLong(Room::segmentBytes).sum();
        }
        return file.getName().endsWith(".log") ? file.length() : 0;
    }
}
