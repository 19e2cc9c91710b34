package io.sensorline.cli.probe;

import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** Reads the committed records of topics, outside any group. */
public final class Feed {
    /** Takes the records of one poll. */
    public interface Listener {
        void take(List<ConsumerRecord<byte[], byte[]>> records) throws IOException;
    }

    private Feed() {}

    /** From the start or from now on, for as long as the condition holds. */
    public static void follow(
            Map<String, Object> kafka, List<Topic> topics, boolean fromStart, BooleanSupplier goOn, Listener listener)
            throws IOException, InterruptedException {
        Map<TopicPartition, Long> ends = ends(kafka, topics);
        try (KafkaConsumer<byte[], byte[]> consumer = Cluster.consumer(kafka, Map.of())) {
            consumer.assign(ends.keySet());
            if (!fromStart) {
                ends.forEach(consumer::seek);
            }
            while (goOn.getAsBoolean()) {
                listener.take(poll(consumer, _ -> true));
            }
        }
    }

    /** All that the topics hold now. */
    public static void readAll(Map<String, Object> kafka, List<Topic> topics, Listener listener)
            throws IOException, InterruptedException {
        Map<TopicPartition, Long> ends = ends(kafka, topics);
        try (KafkaConsumer<byte[], byte[]> consumer = Cluster.consumer(kafka, Map.of("fetch.max.wait.ms", 20))) {
            consumer.assign(ends.keySet());
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                listener.take(poll(
                        consumer,
                        record -> record.offset()
                                < ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)));
            }
        }
    }

    private static Map<TopicPartition, Long> ends(Map<String, Object> kafka, List<Topic> topics)
            throws InterruptedException {
        try (Cluster cluster = new Cluster(kafka)) {
            return cluster.ends(topics);
        }
    }

    private static List<ConsumerRecord<byte[], byte[]>> poll(
            KafkaConsumer<byte[], byte[]> consumer, Predicate<ConsumerRecord<byte[], byte[]>> wanted) {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
            if (record.value() != null && wanted.test(record)) {
                records.add(record);
            }
        }
        return records;
    }
}
