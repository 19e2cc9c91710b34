package io.sensorline.broker.recovery;

import io.sensorline.broker.node.ClusterView;
import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.node.Storage;
import io.sensorline.broker.watch.Peers;
import io.sensorline.broker.watch.Question;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kafka.server.ControllerServer;
import org.apache.kafka.metadata.Replicas;
import org.apache.kafka.raft.LeaderAndEpoch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a blank node out until its emptiness can do no harm. Kafka trusts a node by its id. It would let a blank one
 * vote in a controller that lacks committed metadata, and lead a partition whose other replicas then truncate to nothing.
 *
 * <p>A node goes from <em>blank</em> to <em>catching up</em> when no node has any metadata, or when both others hold all
 * of it and no partition waits for this one. Neither can be undone by a later crash: the others keep their metadata, and
 * a fenced broker that registers with a new disk leads nothing until it has caught up. The node is <em>intact</em> once
 * it is in sync for every partition.
 *
 * <p>Where the roles run apart, a controller meets the conditions on metadata, and a broker those on partitions.
 */
public final class Admission {
    private static final Logger LOG = LoggerFactory.getLogger(Admission.class);

    private final Layout layout;
    private final Storage storage;
    private final KafkaNode node;
    private final Question<Standing> standing;

    public Admission(Layout layout, Peers peers, Storage storage, KafkaNode node) {
        this.layout = layout;
        this.storage = storage;
        this.node = node;
        this.standing = new Question<>(peers, "standing", Standing.class, this::ownStanding);
    }

    public Question<?> question() {
        return standing;
    }

    /** Why this node, which is blank, may not be formatted yet. */
    public Optional<String> objection() {
        Host self = layout.self();
        List<Host> voters = layout.peers().stream().filter(Host::isController).toList();
        List<Standing> answers = ask(voters);
        Optional<String> awaited;
        if (!layout.isApart()) {
            awaited = Standing.objection(self.id(), voters.size(), answers);
        } else if (self.isBroker()) {
            awaited = Standing.objectionToBroker(self.id(), voters.size(), answers);
        } else {
            awaited = Standing.objectionToController(self.id(), voters.size(), answers, this::allBrokersAreBlank);
        }
        return awaited.map(what -> self.title() + " is blank, and waits for " + what);
    }

    private boolean allBrokersAreBlank() {
        return ask(layout.brokers()).equals(Collections.nCopies(layout.replicas(), Standing.BLANK));
    }

    private List<Standing> ask(List<Host> hosts) {
        return hosts.stream().flatMap(host -> standing.ask(host).stream()).toList();
    }

    /** Notes when the node has caught up. */
    public void step() throws IOException {
        if (storage.isIntact() || !node.hasJoined()) {
            return;
        }
        if (node.cluster()
                .partitions(state ->
                        Replicas.contains(state.replicas, layout.id()) && !Replicas.contains(state.isr, layout.id()))
                .isEmpty()) {
            storage.markIntact();
            LOG.info("{} has caught up", layout.self().title());
        }
    }

    private Optional<Standing> ownStanding() {
        return storage.isBlank()
                ? Optional.of(Standing.BLANK)
                : node.controller().map(this::standingOf);
    }

    private Standing standingOf(ControllerServer controller) {
        ClusterView cluster = node.cluster();
        boolean allLed = cluster.leaderless().isEmpty();
        var raft = controller.raftManager().client();
        LeaderAndEpoch quorum = raft.leaderAndEpoch();
        return new Standing(
                quorum.epoch(),
                quorum.leaderId().orElse(Standing.NO_LEADER),
                raft.logEndOffset(),
                cluster.image().offset() + 1,
                layout.brokers().stream()
                        .map(Host::id)
                        .filter(id -> allLed && cluster.isFenced(id))
                        .collect(Collectors.toSet()));
    }
}
