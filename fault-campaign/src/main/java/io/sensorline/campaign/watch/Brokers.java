package io.sensorline.campaign.watch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.QuorumInfo;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;

/** Asks the brokers about themselves. */
public final class Brokers implements AutoCloseable {
    private static final String MAIN_LOOP = "sensorline-main-loop";
    private static final List<String> RAW_TOPICS = List.of("sensorline.raw", "sensorline.raw.express");

    private final Site site;
    private final Admin admin;

    public Brokers(Site site) {
        this.site = site;
        Map<String, Object> settings = Clients.settings(site.keys());
        settings.put("default.api.timeout.ms", 2000);
        this.admin = Admin.create(settings);
    }

    /** Whether every partition, Kafka's own too, has all its replicas in sync. */
    public boolean areInSync() {
        return ask(admin.listTopics(new ListTopicsOptions().listInternal(true)).names())
                .flatMap(names -> ask(admin.describeTopics(names).allTopicNames()))
                .filter(topics -> topics.values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .allMatch(partition ->
                                partition.isr().size() == site.nodes().size()))
                .isPresent();
    }

    public Machine activeController() {
        return site.nodes().get(quorum().leaderId() - 1);
    }

    /** Rises with each election of a controller, won or not. */
    public long controllerEpoch() {
        return quorum().leaderEpoch();
    }

    /** How many rebalances the consumer groups have been through. Only the coordinators' logs tell. */
    public long rebalances() {
        long count = 0;
        for (Service broker : site.services(Role.BROKER)) {
            try (Stream<String> lines = Files.lines(broker.log(), ISO_8859_1)) {
                count += lines.filter(line -> line.contains("Stabilized group")).count();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return count;
    }

    public boolean isInTransaction(Service router) {
        String id = "sensorline-router-" + router.machine().name();
        return ask(admin.describeTransactions(List.of(id)).description(id))
                .filter(transaction -> transaction.state() == TransactionState.ONGOING)
                .isPresent();
    }

    /** The ends of the raw topics. */
    public Map<TopicPartition, Long> rawEnds() {
        return ends(insist(
                        "the raw topics", () -> admin.describeTopics(RAW_TOPICS).allTopicNames())
                .values()
                .stream()
                .flatMap(topic -> topic.partitions().stream()
                        .map(partition -> new TopicPartition(topic.name(), partition.partition())))
                .toList());
    }

    /** How far the routers have committed the raw topics. */
    public Map<TopicPartition, Long> routed() {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        insist(
                        "the routers' offsets",
                        () -> admin.listConsumerGroupOffsets(MAIN_LOOP).partitionsToOffsetAndMetadata())
                .forEach((partition, committed) -> offsets.put(partition, committed.offset()));
        return offsets;
    }

    public Map<TopicPartition, Long> ends(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetSpec> latest =
                partitions.stream().collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest()));
        Map<TopicPartition, Long> ends = new HashMap<>();
        insist("the topics' ends", () -> admin.listOffsets(latest).all())
                .forEach((partition, end) -> ends.put(partition, end.offset()));
        return ends;
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private QuorumInfo quorum() {
        return insist("the quorum", () -> admin.describeMetadataQuorum().quorumInfo());
    }

    private static <T> T insist(String what, Supplier<KafkaFuture<T>> question) {
        return Wait.forValue("an answer about " + what, () -> ask(question.get()));
    }

    private static <T> Optional<T> ask(KafkaFuture<T> answer) {
        try {
            return Optional.of(answer.get());
        } catch (ExecutionException unanswered) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        }
    }
}
