package io.sensorline.broker.node;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.image.MetadataImage;
import org.apache.kafka.image.TopicImage;
import org.apache.kafka.metadata.BrokerRegistration;
import org.apache.kafka.metadata.PartitionRegistration;

/** The cluster's committed metadata at one moment. Reading it takes no request, so it works when nothing has a leader. */
public record ClusterView(MetadataImage image) {
    public Map<TopicPartition, PartitionRegistration> partitions() {
        Map<TopicPartition, PartitionRegistration> partitions = new HashMap<>();
        image.topics()
                .topicsByName()
                .forEach((name, topic) -> topic.partitions()
                        .forEach((index, state) -> partitions.put(new TopicPartition(name, index), state)));
        return partitions;
    }

    public Set<TopicPartition> partitions(Predicate<PartitionRegistration> condition) {
        return partitions().entrySet().stream()
                .filter(partition -> condition.test(partition.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    public Set<TopicPartition> leaderless() {
        return partitions(state -> !state.hasLeader());
    }

    /** Zero if there is no such topic. */
    public int partitionCount(String topicName) {
        TopicImage topic = image.topics().getTopic(topicName);
        return topic == null ? 0 : topic.partitions().size();
    }

    /** Whether the controller has given this broker up, or never knew it. */
    public boolean isFenced(int brokerId) {
        BrokerRegistration broker = image.cluster().broker(brokerId);
        return broker == null || broker.fenced();
    }

    /** Whether the controller would let this broker lead. */
    public boolean isActive(int brokerId) {
        BrokerRegistration broker = image.cluster().broker(brokerId);
        return broker != null && !broker.fenced() && !broker.inControlledShutdown();
    }
}
