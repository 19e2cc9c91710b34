package io.sensorline.cli.bench.rig;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;

/** Three brokers for the peers: Kafka's own defaults, so no syncing, with both compilers and a roomy heap. */
public final class StockKafka implements AutoCloseable {
    private final Path dir;
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private final List<Child> brokers = new ArrayList<>();
    private String bootstrap = "";

    public StockKafka(Path dir) {
        this.dir = dir;
    }

    public void start() throws IOException, InterruptedException {
        List<String> clients = new ArrayList<>();
        List<String> controllers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            clients.add(Ports.address(Ports.next()));
            controllers.add(Ports.address(Ports.next()));
        }
        bootstrap = String.join(",", clients);
        String cluster = Uuid.randomUuid().toString();
        for (int i = 0; i < 3; i++) {
            Path folder = Files.createDirectories(dir.resolve("broker-" + (i + 1)));
            Files.writeString(folder.resolve("kafka.properties"), """
                    node.id=%s
                    process.roles=broker,controller
                    listeners=PLAINTEXT://%s,CONTROLLER://%s
                    controller.listener.names=CONTROLLER
                    controller.quorum.voters=1@%s,2@%s,3@%s
                    log.dirs=data
                    min.insync.replicas=2
                    group.initial.rebalance.delay.ms=0
                    offsets.topic.num.partitions=1
                    """.formatted(
                            i + 1,
                            clients.get(i),
                            controllers.get(i),
                            controllers.get(0),
                            controllers.get(1),
                            controllers.get(2)));
            Child.run(
                    folder,
                    java("kafka.tools.StorageTool", "format", "--cluster-id=" + cluster, "--config=kafka.properties"));
            brokers.add(launch(folder, java("kafka.Kafka", "kafka.properties")));
        }
    }

    /** One partition keeps the lines in order, and fills the largest batches. */
    void createTopic(String name) throws InterruptedException {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", bootstrap, "default.api.timeout.ms", 180_000))) {
            while (admin.describeCluster().nodes().get().size() < 3) {
                brokers.forEach(Child::checkAlive);
                Thread.sleep(100);
            }
            admin.createTopics(List.of(new NewTopic(name, 1, (short) 3))).all().get();
        } catch (ExecutionException e) {
            throw new Problem("the peers' brokers have not started; their logs are in " + dir);
        }
    }

    /** Starts a process that ends with the brokers. */
    Child launch(Path folder, List<String> command) throws IOException {
        Child child = new Child(folder, command);
        children.add(child);
        return child;
    }

    Path folder(String name) throws IOException {
        return Files.createDirectories(dir.resolve(name));
    }

    String bootstrap() {
        return bootstrap;
    }

    List<Child> brokers() {
        return List.copyOf(brokers);
    }

    long logBytes(String topic) throws IOException {
        return Carrier.logBytes(dir.resolve("broker-1"), topic);
    }

    @Override
    public void close() {
        children.forEach(Child::kill);
    }

    private static List<String> java(String... arguments) {
        return Stream.concat(
                        Stream.of(Child.java(), "-Xmx384m", Child.GC_LOG, "-cp", Home.resolve("lib/broker/lib") + "/*"),
                        Stream.of(arguments))
                .toList();
    }
}
