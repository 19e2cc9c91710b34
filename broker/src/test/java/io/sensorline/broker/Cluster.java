package io.sensorline.broker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
    private final String bootstrap;

    Cluster(Path dir, int size) {
        int[] ports = freePorts(3 * size);
        String hosts = IntStream.range(0, size)
                .mapToObj(i -> "127.0.0.1:" + ports[3 * i] + ":" + ports[3 * i + 1] + ":" + ports[3 * i + 2])
                .collect(Collectors.joining(","));
        Map<String, String> settings = Map.of(
                "broker.hosts", hosts, "broker.cluster-id", Uuid.randomUuid().toString());
        for (int i = 0; i < size; i++) {
            nodes.add(new BrokerProcess(i + 1, dir, ports[3 * i + 2], settings));
        }
        bootstrap = IntStream.range(0, size)
                .mapToObj(i -> "127.0.0.1:" + ports[3 * i])
                .collect(Collectors.joining(","));
    }

    static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(250))
                .ignoreExceptions();
    }

    static void awaitReady(List<BrokerProcess> nodes) {
        for (BrokerProcess node : nodes) {
            eventually()
                    .failFast("broker " + node.id() + " ended", () -> !node.isAlive())
                    .untilAsserted(() -> {
                        var reply = node.get("/q/health/ready");
                        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
                    });
        }
    }

    BrokerProcess node(int id) {
        return nodes.get(id - 1);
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

    Client client() {
        return new Client(bootstrap);
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(BrokerProcess::kill);
        for (BrokerProcess node : nodes) {
            System.out.println("--- broker " + node.id() + "\n" + node.log());
        }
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
