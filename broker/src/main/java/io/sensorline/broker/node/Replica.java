package io.sensorline.broker.node;

import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.storage.internals.log.UnifiedLog;

/** This node's copy of a partition, with the leadership that its broker has acted on. The log is live: only read it. */
public record Replica(UnifiedLog log, int leaderEpoch, boolean leads) {
    public TopicPartition partition() {
        return log.topicPartition();
    }
}
