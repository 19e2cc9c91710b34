package io.sensorline.core.topics;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;

/** Every topic of an installation. */
public enum Topic {
    RAW("sensorline.raw"),
    EXPRESS("sensorline.raw.express"),
    READINGS("sensorline.readings"),
    PRIORITY("sensorline.priority"),
    METADATA("sensorline.metadata"),
    REJECTED("sensorline.rejected"),
    RESENDS("sensorline.resends"),
    ALARMS("sensorline.alarms");

    /** The most that we put in one record: Kafka's limit of 1 MiB, less room for key, headers and framing. */
    public static final int MAX_RECORD_BYTES = 900 * 1024;

    private final String topicName;

    Topic(String topicName) {
        this.topicName = topicName;
    }

    public String topicName() {
        return topicName;
    }

    /** Whether the topic holds state, which Kafka compacts, and not data, which the broker launcher trims. */
    public boolean compacted() {
        return this == RESENDS || this == ALARMS;
    }

    NewTopic declaration(int partitions, int replicas) {
        Map<String, String> config = new HashMap<>();
        config.put("min.insync.replicas", Integer.toString(replicas / 2 + 1));
        config.put("unclean.leader.election.enable", "false");
        // A Pi has no battery clock, and brokers refuse a sender's timestamp that is over an hour ahead.
        config.put("message.timestamp.type", "LogAppendTime");
        if (compacted()) {
            // A router reads this topic whole before it starts, and the newest segment is never compacted.
            config.put("cleanup.policy", "compact");
            config.put("segment.bytes", Integer.toString(1 << 20));
        } else {
            // Kafka's retention would delete records that nobody has read.
            config.put("retention.ms", "-1");
            config.put("retention.bytes", "-1");
            // Trimming frees only closed segments, so an open one is space that a full disk cannot get back.
            config.put("segment.bytes", Integer.toString(8 << 20));
        }
        return new NewTopic(topicName, compacted() ? 1 : partitions, (short) replicas).configs(config);
    }
}
