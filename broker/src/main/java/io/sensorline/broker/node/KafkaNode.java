package io.sensorline.broker.node;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import kafka.server.BrokerServer;
import kafka.server.ControllerServer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.server.Server;
import kafka.server.SharedServer;
import kafka.server.StandardFaultHandlerFactory;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.image.MetadataImage;
import org.apache.kafka.raft.QuorumConfig;
import org.apache.kafka.server.ServerSocketFactory;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.jdk.javaapi.OptionConverters;

/**
 * Kafka's controller, its broker or both, put together as {@link KafkaRaftServer} does it. That class hides both, and waits five
 * minutes for a quorum when it stops.
 *
 * <p>One thread calls {@link #run()}; any thread may call the rest.
 */
public final class KafkaNode {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaNode.class);

    /** How long the broker waits for the controller to move its partitions' leadership away. */
    private static final Duration HANDOVER = Duration.ofSeconds(2);

    private static final Duration BROKER_STOP = HANDOVER.plusSeconds(5);

    /** An active controller resigns at once, and then waits for a successor that may never come. */
    private static final Duration CONTROLLER_STOP = Duration.ofSeconds(1);

    private final Host self;
    private final KafkaConfig config;
    private volatile @Nullable ControllerServer controller;
    private volatile @Nullable BrokerServer broker;

    public KafkaNode(Host self, KafkaConfig config) {
        this.self = self;
        this.config = config;
    }

    /** Starts Kafka on formatted storage, waits for a quorum however long it takes, and returns when it stops. */
    public void run() {
        var stored = KafkaRaftServer.initializeLogDirs(config, LOG, "");
        SharedServer shared = new SharedServer(
                config,
                stored._1(),
                Time.SYSTEM,
                Server.initializeMetrics(
                        config, Time.SYSTEM, stored._1().clusterId().orElseThrow()),
                CompletableFuture.completedFuture(
                        QuorumConfig.parseVoterConnections(config.quorumConfig().voters())),
                QuorumConfig.parseBootstrapServers(config.quorumConfig().bootstrapServers()),
                new StandardFaultHandlerFactory(),
                ServerSocketFactory.INSTANCE);
        BrokerServer newBroker = self.isBroker() ? WholeLoads.broker(shared) : null;
        ControllerServer newController =
                self.isController() ? new ControllerServer(shared, KafkaRaftServer.configSchema(), stored._2()) : null;
        if (newController != null) {
            newController.startup();
            controller = newController;
        }
        if (newBroker != null) {
            newBroker.startup();
            broker = newBroker;
        }
        LOG.info("{} is running", self.title());
        if (newBroker != null) {
            newBroker.awaitShutdown();
        } else {
            controller().ifPresent(ControllerServer::awaitShutdown);
        }
    }

    /** Whether Kafka has started: its broker, if the node has one. */
    public boolean isRunning() {
        return self.isBroker() ? broker().isPresent() : controller().isPresent();
    }

    /** Whether it runs, and has heard from a quorum. */
    public boolean hasJoined() {
        return isRunning() && cluster().image().offset() >= 0;
    }

    /** The controller, once it has started. */
    public Optional<ControllerServer> controller() {
        return Optional.ofNullable(controller);
    }

    /** The broker, from when it has recovered its logs and joined the cluster until it begins to stop. */
    public Optional<BrokerServer> broker() {
        return Optional.ofNullable(broker).filter(server -> !server.isShutdown());
    }

    /** This node's copy of the partition, while the broker runs. */
    public Optional<Replica> replica(TopicPartition partition) {
        return broker().flatMap(server ->
                        OptionConverters.toJava(server.replicaManager().onlinePartition(partition)))
                .flatMap(online -> OptionConverters.toJava(online.log())
                        .map(log -> new Replica(log, online.getLeaderEpoch(), online.isLeader())));
    }

    /** The size of all this node's partitions, while the broker runs. */
    public Optional<Long> recordBytes() {
        return broker().map(server -> server.logManager().allLogs().stream()
                .mapToLong(UnifiedLog::size)
                .sum());
    }

    public boolean isActiveController() {
        return controller().filter(server -> server.controller().isActive()).isPresent();
    }

    /** The cluster as this node last heard of it: empty until there has been a quorum. */
    public ClusterView cluster() {
        return new ClusterView(controller()
                .map(server -> server.metadataCache().currentImage())
                .or(() -> broker().map(server -> server.metadataCache().currentImage()))
                .orElse(MetadataImage.EMPTY));
    }

    /** Stops within seconds, quorum or not. What is cut short costs only recovery time, since all writes are synced. */
    public void stop() {
        if (isRunning()) {
            broker().ifPresent(server -> within(BROKER_STOP, () -> server.shutdown(HANDOVER)));
            controller().ifPresent(voter -> within(CONTROLLER_STOP, voter::shutdown));
        }
    }

    private static void within(Duration limit, Runnable step) {
        try {
            Thread.ofPlatform().name("kafka-stop").start(step).join(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
