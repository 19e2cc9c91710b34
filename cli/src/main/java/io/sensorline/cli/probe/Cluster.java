package io.sensorline.cli.probe;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import io.sensorline.core.topics.TopicCreator;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** The brokers, as a client sees them. */
public final class Cluster implements AutoCloseable {
    private static final int LOCAL_TIMEOUT_MILLIS = 4000;

    /** Time for TLS handshakes with several Pis, from a JVM that has only just started. */
    private static final int REMOTE_TIMEOUT_MILLIS = 12_000;

    /** How the partitions of our topics stand. */
    public record Replicas(int brokers, int partitions, int underReplicated, int leaderless) {}

    private final Map<String, Object> kafka;
    private final Admin admin;
    private @Nullable KafkaConsumer<byte[], byte[]> probe;

    /** Takes the settings of a Kafka client. */
    public Cluster(Map<String, Object> kafka) {
        this.kafka = kafka;
        Map<String, Object> config = new HashMap<>(Map.of(
                "request.timeout.ms",
                timeoutMillis(kafka) / 2,
                "default.api.timeout.ms",
                timeoutMillis(kafka),
                "enable.metrics.push",
                false));
        config.putAll(kafka);
        admin = Admin.create(config);
    }

    /** A consumer of committed records, in no group. */
    public static KafkaConsumer<byte[], byte[]> consumer(Map<String, Object> kafka, Map<String, Object> more) {
        Map<String, Object> config = new HashMap<>(Map.of(
                "isolation.level",
                "read_committed",
                "auto.offset.reset",
                "earliest",
                "allow.auto.create.topics",
                false,
                "default.api.timeout.ms",
                2 * timeoutMillis(kafka),
                "enable.metrics.push",
                false));
        config.putAll(kafka);
        config.putAll(more);
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    public Replicas replicas() throws InterruptedException {
        List<TopicPartitionInfo> partitions = describe(List.of(Topic.values())).stream()
                .flatMap(topic -> topic.partitions().stream())
                .toList();
        return new Replicas(
                get(admin.describeCluster().nodes()).size(),
                partitions.size(),
                (int) partitions.stream()
                        .filter(partition ->
                                partition.isr().size() < partition.replicas().size())
                        .count(),
                (int) partitions.stream()
                        .filter(partition ->
                                partition.leader() == null || partition.leader().isEmpty())
                        .count());
    }

    public void createTopics(int partitions) throws InterruptedException {
        int brokers = get(admin.describeCluster().nodes()).size();
        try {
            TopicCreator.createMissing(admin, partitions, Math.min(3, brokers));
        } catch (ExecutionException e) {
            throw new Problem("cannot create the topics: "
                    + requireNonNullElse(e.getCause(), e).getMessage());
        }
    }

    /** Where the topics end now, open transactions included. */
    public Map<TopicPartition, Long> ends(List<Topic> topics) throws InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        for (TopicDescription topic : describe(topics)) {
            topic.partitions()
                    .forEach(partition ->
                            wanted.put(new TopicPartition(topic.name(), partition.partition()), OffsetSpec.latest()));
        }
        Map<TopicPartition, Long> ends = new HashMap<>();
        get(admin.listOffsets(wanted).all()).forEach((partition, end) -> ends.put(partition, end.offset()));
        return ends;
    }

    /** How many offsets the group has yet to pass to reach those ends; 0 if only transactions' markers are left. */
    public long lag(Group group, Map<TopicPartition, Long> ends) throws InterruptedException {
        Map<TopicPartition, OffsetAndMetadata> committed =
                get(admin.listConsumerGroupOffsets(group.id()).partitionsToOffsetAndMetadata());
        long lag = 0;
        for (Map.Entry<TopicPartition, Long> end : ends.entrySet()) {
            OffsetAndMetadata offset = committed.get(end.getKey());
            long next = offset == null ? 0 : offset.offset();
            if (next < end.getValue()) {
                lag += Math.max(0, end.getValue() - firstRecord(end.getKey(), next, end.getValue()));
            }
        }
        return lag;
    }

    /** The offset of the first committed record from the given one on, or as far as is known to hold none. */
    private long firstRecord(TopicPartition partition, long from, long end) {
        if (probe == null) {
            probe = consumer(
                    kafka, Map.of("fetch.max.wait.ms", 5, "max.poll.records", 1, "max.partition.fetch.bytes", 16_384));
        }
        try {
            probe.assign(List.of(partition));
            probe.seek(partition, from);
            for (int polls = 0; polls < 100 && probe.position(partition) < end; polls++) {
                Iterator<ConsumerRecord<byte[], byte[]>> records =
                        probe.poll(Duration.ofMillis(10)).iterator();
                if (records.hasNext()) {
                    return records.next().offset();
                }
            }
            return probe.position(partition);
        } catch (KafkaException e) {
            return from;
        }
    }

    private static int timeoutMillis(Map<String, Object> kafka) {
        return kafka.containsKey("security.protocol") ? REMOTE_TIMEOUT_MILLIS : LOCAL_TIMEOUT_MILLIS;
    }

    private Collection<TopicDescription> describe(List<Topic> topics) throws InterruptedException {
        return get(admin.describeTopics(topics.stream().map(Topic::topicName).toList())
                        .allTopicNames())
                .values();
    }

    private <T> T get(KafkaFuture<T> answer) throws InterruptedException {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            String brokers = "the brokers at " + kafka.get("bootstrap.servers");
            if (e.getCause() instanceof AuthenticationException || e.getCause() instanceof AuthorizationException) {
                // Not a Problem, which callers wait out.
                throw new KafkaException(brokers + " and the client file do not belong together, or the file is out of"
                        + " date: " + e.getCause().getMessage());
            }
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                throw new Problem(brokers + " lack some of the topics. \"sensorline topics\" creates them");
            }
            throw new Problem(brokers + " do not answer");
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        if (probe != null) {
            probe.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
