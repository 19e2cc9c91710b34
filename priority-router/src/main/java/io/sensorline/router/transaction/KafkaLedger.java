package io.sensorline.router.transaction;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import io.sensorline.service.Machine;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.loop.Holdup;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The one class that drives Kafka's clients itself. The connector's transactions report some failed commits as done, and
 * never replace a fenced producer; ConnectorTransactionsTest shows both.
 */
public final class KafkaLedger implements Ledger {
    /** A router that dies for good holds up the readings topic, and never the priority topic, for this long. */
    private static final int TRANSACTION_MILLIS = 15_000;

    private static final Duration PATIENCE = Duration.ofMillis(TRANSACTION_MILLIS + 5000);

    private final Brokers brokers;
    private final String transactionalId;
    private @Nullable Producer<String, byte[]> producer;

    /** A router that restarts under the same name ends its open transaction at once. */
    public KafkaLedger(Brokers brokers, String routerName) {
        this("sensorline-router-" + routerName, brokers);
    }

    private KafkaLedger(String transactionalId, Brokers brokers) {
        this.brokers = brokers;
        this.transactionalId = transactionalId;
    }

    /** All routers share its id, so the notifier that opens it fences the one before. */
    public static KafkaLedger ofNotifier(Brokers brokers) {
        return new KafkaLedger(Group.NOTIFIER_ID, brokers);
    }

    @Override
    public void open() {
        if (producer != null) {
            return;
        }
        brokers.checkReachable();
        Map<String, Object> config = new HashMap<>(brokers.clientConfig());
        config.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, transactionalId);
        config.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, TRANSACTION_MILLIS);
        config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, TRANSACTION_MILLIS);
        config.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "zstd");
        config.put(ProducerConfig.COMPRESSION_ZSTD_LEVEL_CONFIG, 1);
        config.put(ProducerConfig.BATCH_SIZE_CONFIG, 256 * 1024);
        config.put(ProducerConfig.BUFFER_MEMORY_CONFIG, 8L << 20);
        // Every commit flushes, so this delays nothing.
        config.put(ProducerConfig.LINGER_MS_CONFIG, 1000);
        producer = new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
        try {
            producer.initTransactions();
        } catch (KafkaException e) {
            close();
            throw e;
        }
    }

    @Override
    public Map<TopicPartition, Long> committed(Collection<TopicPartition> partitions) {
        try (KafkaConsumer<String, byte[]> consumer = consumer()) {
            return Commits.offsets(Commits.committed(consumer, partitions));
        }
    }

    @Override
    public Map<String, byte[]> resends() throws InterruptedException {
        return newest(Topic.RESENDS);
    }

    /** The newest committed value of each key that a compacted topic has, once all that is in it has been decided. */
    public Map<String, byte[]> newest(Topic compacted) throws InterruptedException {
        TopicPartition only = new TopicPartition(compacted.topicName(), 0);
        // The true end: a consumer of committed records would stop short, at a transaction that is still open.
        long end = brokers.ask(admin ->
                        admin.listOffsets(Map.of(only, OffsetSpec.latest())).partitionResult(only))
                .offset();
        long deadline = Machine.monotonicMillis() + 3 * PATIENCE.toMillis();
        Map<String, byte[]> newest = new HashMap<>();
        try (KafkaConsumer<String, byte[]> consumer = consumer()) {
            consumer.assign(List.of(only));
            consumer.seekToBeginning(List.of(only));
            while (consumer.position(only) < end) {
                // A null value removes its key.
                consumer.poll(Duration.ofMillis(20))
                        .forEach(record -> newest.compute(record.key(), (_, _) -> record.value()));
                if (Machine.monotonicMillis() > deadline) {
                    throw new Holdup("cannot read " + only + " to its end");
                }
            }
        }
        return newest;
    }

    @Override
    public void begin() {
        requireNonNull(producer).beginTransaction();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A send that fails makes the commit fail.
    public void send(Topic topic, String key, byte @Nullable [] value) {
        requireNonNull(producer).send(new ProducerRecord<>(topic.topicName(), key, value));
    }

    @Override
    public void commit(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
        requireNonNull(producer).sendOffsetsToTransaction(offsets, group);
        producer.commitTransaction();
    }

    @Override
    public void close() {
        if (producer != null) {
            // Given a moment, it aborts its open transaction, which every reader would otherwise wait out.
            producer.close(Duration.ofSeconds(2));
            producer = null;
        }
    }

    private KafkaConsumer<String, byte[]> consumer() {
        Map<String, Object> config = new HashMap<>(brokers.clientConfig());
        config.put(ConsumerConfig.GROUP_ID_CONFIG, Group.MAIN_LOOP.id());
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 20);
        config.put(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) PATIENCE.toMillis());
        return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
    }
}
