package io.sensorline.router.transaction;

import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The raw partitions that a router holds in one generation of its group. The brokers refuse its commits in any other.
 *
 * @param start where each stood when it was assigned
 */
public record Ownership(ConsumerGroupMetadata group, Map<TopicPartition, Long> start) {}
