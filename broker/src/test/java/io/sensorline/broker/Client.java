package io.sensorline.broker;

import static io.sensorline.broker.Cluster.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Stands in for the services: it writes, reads and commits through Kafka's own clients. */
final class Client implements AutoCloseable {
    private final Map<String, Object> common = new HashMap<>();
    private final Admin admin;
    private final KafkaProducer<byte[], byte[]> producer;

    Client(String bootstrap, Map<String, String> security) {
        common.put("bootstrap.servers", bootstrap);
        common.putAll(security);
        this.admin = Admin.create(common);
        this.producer = producer(Map.of());
    }

    static TopicPartition partition(Topic topic, int index) {
        return new TopicPartition(topic.topicName(), index);
    }

    Admin admin() {
        return admin;
    }

    Future<RecordMetadata> send(TopicPartition partition, String value) {
        return producer.send(record(partition, value));
    }

    void write(TopicPartition partition, String... values) throws Exception {
        for (String value : values) {
            send(partition, value).get();
        }
    }

    void writeInTransaction(List<TopicPartition> partitions, String value) {
        try (var transactional = producer(Map.of("transactional.id", "sensorline-router-test"))) {
            transactional.initTransactions();
            transactional.beginTransaction();
            partitions.forEach(partition -> transactional.send(record(partition, value)));
            transactional.commitTransaction();
        }
    }

    /** How many times the brokers have made {@link #send} try again. */
    double retries() {
        return producer.metrics().entrySet().stream()
                .filter(metric -> metric.getKey().name().equals("record-retry-total")
                        && metric.getKey().group().equals("producer-metrics"))
                .mapToDouble(metric -> (double) metric.getValue().metricValue())
                .sum();
    }

    List<String> read(TopicPartition partition) {
        try (var consumer = consumer(partition)) {
            long end = offset(partition, OffsetSpec.latest());
            List<String> values = new ArrayList<>();
            eventually().pollInSameThread().pollInterval(Duration.ofMillis(1)).until(() -> {
                consumer.poll(Duration.ofMillis(100)).forEach(record -> values.add(record.value()));
                return consumer.position(partition) >= end;
            });
            return values;
        }
    }

    /** Returns as soon as there is a record or a refusal. */
    void poll(TopicPartition partition) {
        try (var consumer = consumer(partition)) {
            consumer.poll(Duration.ofSeconds(60));
        }
    }

    void commit(String group, TopicPartition partition, long offset) throws Exception {
        commit(group, partition, new OffsetAndMetadata(offset));
    }

    void commit(String group, TopicPartition partition, OffsetAndMetadata position) throws Exception {
        admin.alterConsumerGroupOffsets(group, Map.of(partition, position))
                .all()
                .get();
    }

    long committed(Group group, TopicPartition partition) throws Exception {
        return admin.listConsumerGroupOffsets(group.id())
                .partitionsToOffsetAndMetadata()
                .get()
                .get(partition)
                .offset();
    }

    long start(TopicPartition partition) {
        return offset(partition, OffsetSpec.earliest());
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        admin.close(Duration.ZERO);
    }

    private long offset(TopicPartition partition, OffsetSpec spec) {
        return admin.listOffsets(Map.of(partition, spec))
                .partitionResult(partition)
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .offset();
    }

    private KafkaConsumer<String, String> consumer(TopicPartition partition) {
        Map<String, Object> config = new HashMap<>(common);
        config.put("isolation.level", "read_committed");
        config.put("fetch.max.wait.ms", 20);
        var consumer = new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer());
        consumer.assign(List.of(partition));
        consumer.seekToBeginning(List.of(partition));
        return consumer;
    }

    private KafkaProducer<byte[], byte[]> producer(Map<String, Object> extra) {
        Map<String, Object> config = new HashMap<>(extra);
        config.putAll(common);
        config.put("linger.ms", 0);
        return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
    }

    private static ProducerRecord<byte[], byte[]> record(TopicPartition partition, String value) {
        return new ProducerRecord<>(partition.topic(), partition.partition(), null, value.getBytes(UTF_8));
    }
}
