package io.sensorline.broker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Broker processes on loopback. Closing it kills them and prints their logs into the test's report. */
final class Cluster implements AutoCloseable {
    private final List<BrokerProcess> nodes = new ArrayList<>();
    private final List<BrokerProcess> controllers = new ArrayList<>();
    private final String bootstrap;
    private final String controllerAddress;

    Cluster(Path dir, int size) {
        this(dir, size, 0);
    }

    /** With so many controllers apart from the brokers, or none. */
    Cluster(Path dir, int size, int apart) {
        int[] ports = freePorts(3 * (size + apart));
        Map<String, String> settings = new HashMap<>(Map.of(
                "broker.hosts",
                entries(ports, 0, size, 0, 1, 2),
                "broker.cluster-id",
                Uuid.randomUuid().toString()));
        if (apart > 0) {
            settings.put("broker.controllers", entries(ports, size, size + apart, 1, 2));
        }
        for (int i = 0; i < size; i++) {
            nodes.add(new BrokerProcess("broker", i + 1, dir, ports[3 * i + 2], settings));
        }
        for (int i = 0; i < apart; i++) {
            controllers.add(new BrokerProcess("controller", i + 1, dir, ports[3 * (size + i) + 2], settings));
        }
        nodes.addAll(controllers);
        bootstrap = entries(ports, 0, size, 0);
        controllerAddress = entries(ports, size, size + apart, 1);
    }

    Cluster secured() {
        nodes.forEach(
                node -> node.set("security.dir", TestSecrets.folder("broker").toString()));
        return this;
    }

    static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(250))
                .ignoreExceptions();
    }

    static void awaitReady(List<BrokerProcess> nodes) {
        for (BrokerProcess node : nodes) {
            eventually().failFast(node.name() + " ended", () -> !node.isAlive()).untilAsserted(() -> {
                var reply = node.get("/q/health/ready");
                assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
            });
        }
    }

    BrokerProcess node(int id) {
        return nodes.get(id - 1);
    }

    List<BrokerProcess> controllers() {
        return controllers;
    }

    List<BrokerProcess> nodes() {
        return nodes;
    }

    void start() {
        nodes.forEach(BrokerProcess::start);
        awaitInSync();
    }

    void awaitInSync() {
        awaitReady(nodes);
        for (BrokerProcess node : nodes) {
            eventually().until(() -> node.gauge("under_replicated_partitions") == 0);
        }
    }

    String bootstrap() {
        return bootstrap;
    }

    String controllerAddress() {
        return controllerAddress;
    }

    Client client() {
        return client("admin");
    }

    /** With the certificate of this holder. */
    Client client(String holder) {
        return new Client(bootstrap, TestSecrets.kafka(holder));
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(BrokerProcess::kill);
        for (BrokerProcess node : nodes) {
            System.out.println("--- " + node.name() + "\n" + node.log());
        }
    }

    /** Each node has three ports in a row, of which these are listed. */
    private static String entries(int[] ports, int from, int until, int... which) {
        return IntStream.range(from, until)
                .mapToObj(node -> IntStream.of(which)
                        .mapToObj(port -> ":" + ports[3 * node + port])
                        .collect(Collectors.joining("", "127.0.0.1", "")))
                .collect(Collectors.joining(","));
    }

    /** Below the range that the kernel hands to outgoing connections, which could take a port during a restart. */
    private static int[] freePorts(int count) {
        return ThreadLocalRandom.current()
                .ints(10_000, 20_000)
                .distinct()
                .filter(Cluster::isFree)
                .limit(count)
                .toArray();
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }
}
