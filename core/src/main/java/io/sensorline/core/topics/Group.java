package io.sensorline.core.topics;

import java.util.List;

/** The consumer groups of the services. Their committed offsets say what is safe to trim, and what is behind. */
public enum Group {
    FAST_LOOP("sensorline-fast-loop"),
    MAIN_LOOP("sensorline-main-loop"),
    METADATA_STREAM("sensorline-metadata-stream"),
    ARCHIVE_SINK("sensorline-archive-sink");

    /** The notifier's group and transactional id. It commits seldom, so neither trimming nor lag goes by it. */
    public static final String NOTIFIER_ID = "sensorline-notifier";

    private final String id;

    Group(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public List<Topic> topics() {
        return switch (this) {
            case FAST_LOOP -> List.of(Topic.EXPRESS);
            case MAIN_LOOP -> List.of(Topic.RAW, Topic.EXPRESS);
            case METADATA_STREAM -> List.of(Topic.METADATA);
            case ARCHIVE_SINK -> List.of(Topic.READINGS);
        };
    }
}
