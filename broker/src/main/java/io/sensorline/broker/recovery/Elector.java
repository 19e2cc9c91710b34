package io.sensorline.broker.recovery;

import io.sensorline.broker.node.ClusterView;
import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.node.Replica;
import io.sensorline.broker.node.Storage;
import io.sensorline.broker.watch.Peers;
import io.sensorline.broker.watch.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.metadata.PartitionRegistration;
import org.apache.kafka.metadata.Replicas;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives a leader to partitions that would otherwise wait for a broker that may never return. Kafka distrusts a replica
 * that stopped uncleanly, since it may have lost what was not synced. Ours sync before they acknowledge.
 *
 * <p>Every intact broker tells how far its logs go, and only the active controller's node acts.
 */
public final class Elector {
    private static final Logger LOG = LoggerFactory.getLogger(Elector.class);

    private final Layout layout;
    private final Storage storage;
    private final KafkaNode node;
    private final Question<LogEnd[]> logEnds;

    public Elector(Layout layout, Peers peers, Storage storage, KafkaNode node) {
        this.layout = layout;
        this.storage = storage;
        this.node = node;
        this.logEnds = new Question<>(peers, "log-ends", LogEnd[].class, this::ownLogEnds);
    }

    public Question<?> question() {
        return logEnds;
    }

    public void step() throws ExecutionException, InterruptedException, TimeoutException {
        ClusterView cluster = node.cluster();
        if (!node.isActiveController() || cluster.leaderless().isEmpty()) {
            return;
        }
        Map<Integer, LogEnd[]> answers = new HashMap<>();
        for (Host host : layout.brokers()) {
            if (cluster.isActive(host.id())) {
                logEnds.ask(host).ifPresent(answer -> answers.put(host.id(), answer));
            }
        }
        for (Map.Entry<TopicPartition, PartitionRegistration> partition :
                cluster.partitions().entrySet()) {
            if (!partition.getValue().hasLeader()) {
                settle(partition.getKey(), partition.getValue(), answers);
            }
        }
    }

    private void settle(TopicPartition partition, PartitionRegistration state, Map<Integer, LogEnd[]> answers)
            throws ExecutionException, InterruptedException, TimeoutException {
        Map<Integer, LogEnd> ends = new HashMap<>();
        answers.forEach((id, answer) -> Stream.of(answer)
                .filter(end -> end.partition().equals(partition.toString()) && end.leaderEpoch() == state.leaderEpoch)
                .forEach(end -> ends.put(id, end)));
        List<Integer> replicas = Replicas.toList(state.replicas);
        Optional<Integer> winner = LogEnd.mostComplete(replicas, ends);
        if (winner.isEmpty()) {
            return;
        }
        // Kafka cannot be told whom to elect, but an unclean election takes the first replica that is not fenced.
        int leader = winner.get();
        Election election = new Election(node.controller().orElseThrow().controller(), partition);
        election.order(
                Stream.concat(Stream.of(leader), replicas.stream()).distinct().toList());
        if (stillStands(partition, state, leader) && election.hold()) {
            LOG.warn("{} had no leader: elected broker {}, the most complete of {}", partition, leader, ends);
        }
        election.order(replicas);
    }

    private boolean stillStands(TopicPartition partition, PartitionRegistration before, int leader) {
        ClusterView cluster = node.cluster();
        PartitionRegistration now = cluster.partitions().get(partition);
        return now != null && now.leaderEpoch == before.leaderEpoch && cluster.isActive(leader);
    }

    /** A node that is still catching up may lack records that its lost disk acknowledged, so it has no say. */
    private Optional<LogEnd[]> ownLogEnds() {
        if (!storage.isIntact()) {
            return Optional.empty();
        }
        return Optional.of(node.cluster().leaderless().stream()
                .flatMap(partition -> node.replica(partition).stream())
                .map(Elector::logEnd)
                .toArray(LogEnd[]::new));
    }

    private static LogEnd logEnd(Replica replica) {
        long end = replica.log().logEndOffset();
        // Not the latest epoch in the cache: that may be one in which this replica led and wrote nothing.
        int lastEpoch = replica.log().leaderEpochCache().epochForOffset(end - 1).orElse(LogEnd.NO_EPOCH);
        return new LogEnd(replica.partition().toString(), replica.leaderEpoch(), lastEpoch, end);
    }
}
