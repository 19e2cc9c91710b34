package io.sensorline.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Envelope;
import io.sensorline.core.topics.Topic;
import io.sensorline.gateway.spool.Batch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Logs, one consumer group's generations and offsets, and transactions, by Kafka's rules. */
final class FakeKafka {
    static final int PARTITIONS = 2;
    static final List<TopicPartition> RAW = Stream.of(Topic.RAW, Topic.EXPRESS)
            .flatMap(topic -> IntStream.range(0, PARTITIONS).mapToObj(n -> new TopicPartition(topic.topicName(), n)))
            .toList();

    record Sent(Topic topic, String key, byte[] value) {}

    /** Once it has offsets, nobody else can start on their partitions until it ends. */
    static final class Transaction {
        final List<Sent> records = new ArrayList<>();
        final Map<TopicPartition, Long> offsets = new HashMap<>();
    }

    final Map<TopicPartition, Long> offsets = new HashMap<>();
    final Map<String, byte[]> resends = new HashMap<>();
    /** By the name of the router. */
    final Map<String, Transaction> open = new TreeMap<>();

    final Map<TopicPartition, String> owners = new HashMap<>();
    int generation;

    private final Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> logs = new HashMap<>();
    private final Consumer<Sent> observer;

    FakeKafka(Consumer<Sent> observer) {
        this.observer = observer;
    }

    List<ConsumerRecord<byte[], byte[]>> log(TopicPartition partition) {
        return logs.computeIfAbsent(partition, _ -> new ArrayList<>());
    }

    /** Some records from the offset on. */
    List<ConsumerRecord<byte[], byte[]>> fetch(TopicPartition partition, long offset, int most) {
        return log(partition).stream().skip(offset).limit(most).toList();
    }

    void append(Batch batch) {
        append(new TopicPartition(batch.lane().topic().topicName(), batch.partition()), batch.compressed())
                .headers()
                .add(Envelope.HEADER, batch.envelope().getBytes(UTF_8));
    }

    void append(Sent sent) {
        if (sent.topic() == Topic.RESENDS) {
            resends.put(sent.key(), sent.value());
        } else {
            append(
                    new TopicPartition(
                            sent.topic().topicName(), Math.floorMod(sent.key().hashCode(), PARTITIONS)),
                    sent.value());
            observer.accept(sent);
        }
    }

    void commit(String router) {
        Transaction transaction = open.remove(router);
        transaction.records.forEach(this::append);
        offsets.putAll(transaction.offsets);
    }

    void rebalance(List<String> routers, Chance chance) {
        generation++;
        RAW.forEach(partition -> owners.put(partition, chance.pick(routers)));
    }

    boolean isStable(Collection<TopicPartition> partitions) {
        return open.values().stream()
                .allMatch(transaction -> Collections.disjoint(transaction.offsets.keySet(), partitions));
    }

    private ConsumerRecord<byte[], byte[]> append(TopicPartition partition, byte[] value) {
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>(
                partition.topic(), partition.partition(), log(partition).size(), null, value);
        log(partition).add(record);
        return record;
    }
}
