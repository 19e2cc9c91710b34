package io.sensorline.service.kafka;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * The records of one poll.
 *
 * @param generation of the consumer group, when they were polled
 */
public record Poll(int generation, List<ConsumerRecord<byte[], byte[]>> records) {
    public long bytes() {
        // A record's objects outweigh a small value.
        return records.stream()
                .mapToLong(record -> Math.max(0, record.serializedValueSize()) + 400L)
                .sum();
    }

    public static TopicPartition partitionOf(ConsumerRecord<?, ?> record) {
        return new TopicPartition(record.topic(), record.partition());
    }
}
