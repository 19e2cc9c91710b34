package io.sensorline.broker;

import io.sensorline.broker.disk.DiskWatch;
import io.sensorline.broker.disk.HoldBack;
import io.sensorline.broker.disk.Pressure;
import io.sensorline.broker.disk.Room;
import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.KafkaSettings;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.node.LocalAdmin;
import io.sensorline.broker.node.Storage;
import io.sensorline.broker.node.TopicKeeper;
import io.sensorline.broker.recovery.Admission;
import io.sensorline.broker.recovery.Elector;
import io.sensorline.broker.trim.Trimmer;
import io.sensorline.broker.watch.Endpoints;
import io.sensorline.broker.watch.Health;
import io.sensorline.broker.watch.Health.Check;
import io.sensorline.broker.watch.Metrics;
import io.sensorline.broker.watch.Peers;
import io.sensorline.core.settings.Settings;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Kafka node with the launcher's guards round it: what there is, and the order in which it starts. */
final class GuardedNode {
    private static final Logger LOG = LoggerFactory.getLogger(GuardedNode.class);
    private static final Duration OFTEN = Duration.ofMillis(500);

    private final Chores chores = new Chores();
    private final Layout layout;
    private final boolean openMetrics;
    private final KafkaNode node;
    private final Storage storage;
    private final TopicKeeper topics;
    private final Admission admission;
    private final Elector elector;
    private final Room room;
    private final DiskWatch disks;
    private final Trimmer trimmer;

    GuardedNode(Settings settings) {
        layout = Layout.of(settings);
        node = new KafkaNode(
                layout.self(),
                KafkaSettings.of(layout, settings.network(), settings.broker().kafka()));
        openMetrics = settings.security().openMetrics();
        storage = Storage.open(layout);
        LocalAdmin admin = new LocalAdmin(layout);
        Peers peers = new Peers(layout);
        topics = new TopicKeeper(layout, node, admin, settings.partitions());
        admission = new Admission(layout, peers, storage, node);
        elector = new Elector(layout, peers, storage, node);
        room = new Room(layout.folder(), settings.broker(), node);
        disks = new DiskWatch(peers, room, node);
        trimmer = new Trimmer(
                layout, node, admin, disks::pressure, settings.broker().keep());
    }

    /** Returns when Kafka has stopped. */
    void run() throws Exception {
        layout.checkPortsAreFree();
        serveHttp();
        waitOut(room::objection);
        if (storage.isBlank()) {
            waitOut(admission::objection);
            storage.format();
        }
        if (!storage.isIntact()) {
            chores.every(OFTEN, "Catching up", admission::step);
        }
        if (layout.self().isController()) {
            chores.every(OFTEN, "Electing leaders", elector::step);
        }
        if (layout.self().isBroker()) {
            disks.checkOwn();
            HoldBack.follow(disks::pressure);
            chores.every(OFTEN, "Creating topics", topics::step);
            chores.every(OFTEN, "Checking the disk", disks::checkOwn);
            chores.every(Duration.ofSeconds(3), "Trimming", trimmer::step);
        }
        for (Host peer : layout.peers()) {
            chores.every(Duration.ofSeconds(1), "Watching " + peer.title(), () -> disks.check(peer));
        }
        node.run();
    }

    void stop() {
        chores.stop();
        node.stop();
    }

    private void serveHttp() throws IOException {
        Health health = health();
        Metrics metrics = new Metrics(layout, node);
        metrics.gauge("disk.free.bytes", "Room left for records", room::bytes);
        metrics.flag(
                "disk.short",
                "1 while records go as soon as they are read",
                () -> disks.pressure().isAtLeast(Pressure.SHORT));
        metrics.flag(
                "holding.back",
                "1 while gateways are held back",
                () -> disks.pressure().isAtLeast(Pressure.FULL));
        metrics.flag("intact", "0 while the node is blank or catching up", storage::isIntact);
        Endpoints.serve(
                layout,
                openMetrics,
                Map.ofEntries(
                        Map.entry("/q/health", health::all),
                        Map.entry("/q/health/live", health::live),
                        Map.entry("/q/health/ready", health::ready),
                        Map.entry("/q/metrics", metrics::scrape),
                        admission.question().endpoint(),
                        elector.question().endpoint(),
                        disks.question().endpoint()));
    }

    /** Waiting for room or for other nodes is no reason for a restart, so it counts as live. */
    private Health health() {
        List<Check> readiness = new ArrayList<>(List.of(
                new Check(
                        "kafka",
                        () -> node.hasJoined()
                                && (!layout.self().isBroker() || node.cluster().isActive(layout.id()))),
                new Check("quorum", () -> layout.hasQuorum(disks.runningPeers())),
                new Check("intact", storage::isIntact)));
        if (layout.self().isBroker()) {
            readiness.add(new Check("topics", topics::allExist));
            readiness.add(new Check("leaders", () -> node.cluster().leaderless().isEmpty()));
        }
        return new Health(List.of(new Check("launcher", chores::allAlive)), readiness);
    }

    /** Waits until there is no objection, and logs each new one. */
    private static void waitOut(Supplier<Optional<String>> objection) throws InterruptedException {
        String logged = "";
        for (Optional<String> now = objection.get(); now.isPresent(); now = objection.get()) {
            if (!now.get().equals(logged)) {
                logged = now.get();
                LOG.info("{}", logged);
            }
            Thread.sleep(OFTEN);
        }
    }
}
