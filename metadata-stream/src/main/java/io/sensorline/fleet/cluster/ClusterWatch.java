package io.sensorline.fleet.cluster;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.service.Machine;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.loop.Runner;
import io.sensorline.service.loop.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;

/** The loop that asks the brokers about themselves and about each stage. */
public final class ClusterWatch implements Worker {
    private static final long QUICK_MILLIS = 2000;

    /** A round is some fifteen requests. While all is well and nobody looks, they are this far apart. */
    private static final long SLOW_MILLIS = 10_000;

    private static final List<String> TOPICS =
            Stream.of(Topic.values()).map(Topic::topicName).toList();
    private static final List<String> GROUPS =
            Stream.of(Group.values()).map(Group::id).toList();

    private final Brokers brokers;
    private final FleetStore store;
    private final long slackMillis;
    private final long slowMillis;
    private final Map<Group, Lag> lags = new EnumMap<>(Group.class);
    private final Rate lines = new Rate();
    private Replicas replicas = Replicas.UNKNOWN;
    private volatile Pipeline seen = Pipeline.UNKNOWN;
    private volatile long lookedAt = Machine.monotonicMillis();
    private volatile Runnable wake = () -> {};

    /** The slack is how far behind the pipeline may be, and still be current, beyond the routers' gathering. */
    public ClusterWatch(Brokers brokers, FleetStore store, Duration slack, Duration gathering) {
        this.brokers = brokers;
        this.store = store;
        slackMillis = slack.toMillis();
        slowMillis = Math.clamp(slackMillis / 3, QUICK_MILLIS, SLOW_MILLIS);
        Stream.of(Group.values())
                .forEach(group ->
                        lags.put(group, new Lag(group, group == Group.MAIN_LOOP ? gathering : Duration.ZERO)));
    }

    /** Any thread may call it. */
    public Pipeline pipeline() {
        return seen;
    }

    /** The same, for somebody who is looking, and is likely to look again soon. */
    public Pipeline look() {
        boolean resting = !isLookedAt();
        lookedAt = Machine.monotonicMillis();
        if (resting) {
            wake.run();
        }
        return seen;
    }

    public void wakes(Runner runner) {
        wake = runner::wake;
    }

    @Override
    public int step() throws InterruptedException {
        List<Stage> stages = List.of();
        try {
            replicas = replicas.lost();
            Collection<TopicDescription> topics = brokers.ask(
                            admin -> admin.describeTopics(TOPICS).allTopicNames())
                    .values();
            if (hasController()) {
                replicas = Replicas.of(
                        brokers.ask(admin -> admin.describeCluster().nodes()),
                        topics.stream()
                                .flatMap(topic -> topic.partitions().stream())
                                .toList());
            }
            if (replicas.quorum()) {
                stages = stages(topics);
            }
            return 0;
        } finally {
            long now = Machine.monotonicMillis();
            boolean current = !stages.isEmpty()
                    && Stream.of(Group.MAIN_LOOP, Group.METADATA_STREAM)
                            .allMatch(group -> requireNonNull(lags.get(group)).isWithin(slackMillis, now));
            seen = new Pipeline(
                    replicas,
                    stages,
                    lines.perSecond(now, store.lines()),
                    current ? now + slowMillis + slackMillis : Long.MIN_VALUE);
        }
    }

    @Override
    public long idleMillis() {
        return isLookedAt() || !seen.isCurrent(Machine.monotonicMillis()) ? QUICK_MILLIS : slowMillis;
    }

    private boolean isLookedAt() {
        return Machine.monotonicMillis() - lookedAt < SLOW_MILLIS;
    }

    /** A broker that is left alone goes on describing the cluster as it was. This question needs the controller. */
    private boolean hasController() throws InterruptedException {
        try {
            // Wrapped, to get at the cause of a failure.
            brokers.ask(admin -> KafkaFuture.completedFuture(admin.describeMetadataQuorum()))
                    .quorumInfo()
                    .get();
            return true;
        } catch (ExecutionException e) {
            // A Kafka that is not ours may refuse to say.
            return !(e.getCause() instanceof RetriableException);
        }
    }

    private List<Stage> stages(Collection<TopicDescription> topics) throws InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        topics.forEach(topic -> topic.partitions()
                .forEach(info -> wanted.put(new TopicPartition(topic.name(), info.partition()), OffsetSpec.latest())));
        Map<TopicPartition, Long> ends = new HashMap<>();
        brokers.ask(admin -> admin.listOffsets(wanted, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                        .all())
                .forEach((partition, end) -> ends.put(partition, end.offset()));
        Map<String, ListConsumerGroupOffsetsSpec> all = new HashMap<>();
        GROUPS.forEach(id -> all.put(id, new ListConsumerGroupOffsetsSpec()));
        Map<String, Map<TopicPartition, OffsetAndMetadata>> committed =
                brokers.ask(admin -> admin.listConsumerGroupOffsets(all).all());
        Set<String> running = brokers.ask(admin -> admin.listGroups().all()).stream()
                .filter(group ->
                        group.groupState().filter(GroupState.EMPTY::equals).isEmpty())
                .map(GroupListing::groupId)
                .collect(Collectors.toSet());
        long now = Machine.monotonicMillis();
        List<Stage> stages = new ArrayList<>();
        lags.forEach((group, lag) -> stages.add(lag.sample(
                now,
                ends,
                positions(group, committed.getOrDefault(group.id(), Map.of())),
                running.contains(group.id()))));
        return stages;
    }

    private Map<TopicPartition, Long> positions(Group group, Map<TopicPartition, OffsetAndMetadata> committed) {
        Map<TopicPartition, Long> positions = new HashMap<>();
        if (group == Group.METADATA_STREAM) {
            // Its own commits wait for the next save.
            store.bookmark()
                    .next()
                    .forEach((number, next) ->
                            positions.put(new TopicPartition(Topic.METADATA.topicName(), number), next));
        } else {
            committed.forEach((partition, next) -> positions.put(partition, next == null ? 0 : next.offset()));
        }
        return positions;
    }
}
