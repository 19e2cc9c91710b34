package io.sensorline.broker;

import static io.sensorline.broker.Client.partition;
import static io.sensorline.broker.Cluster.awaitReady;
import static io.sensorline.broker.Cluster.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    private static final int ENDED_BY_SIGTERM = 143;

    @TempDir
    Path dir;

    @Test
    void aBadSettingIsNamed() throws Exception {
        try (Cluster cluster = new Cluster(dir, 1)) {
            BrokerProcess node =
                    cluster.node(1).set("broker.kafka.num.io.thread", "2").start();

            assertThat(node.exitStatus()).isEqualTo(2);
            assertThat(node.log()).contains("sensorline.broker.kafka.num.io.thread: Kafka has no such setting");
        }
    }

    @Test
    void aLoneNodeServesQuietlyAndKeepsItsFolderToItself() throws Exception {
        try (Cluster cluster = new Cluster(dir, 1)) {
            cluster.start();
            BrokerProcess node = cluster.node(1);
            assertThat(node.get("/q/health").body()).startsWith("{\"status\":\"UP\"");
            assertThat(node.get("/q/metrics").body()).contains("jvm_memory_used_bytes", "jvm_gc_");
            assertThat(node.gauge("active_controller")).isOne();
            assertThat(node.gauge("disk_free_bytes")).isPositive();
            assertThat(node.log()).doesNotContain("WARN", "ERROR");

            assertThat(node.twin().start().exitStatus()).isOne();
            assertThat(node.log()).contains("another broker is using " + node.folder());

            assertThat(node.twin().set("dir", "elsewhere").start().exitStatus()).isOne();
            assertThat(node.log()).contains("cannot listen on 127.0.0.1:").doesNotContain("Exception");

            stop(List.of(node));
            assertThat(node.twin()
                            .set("broker.controllers", "127.0.0.1:1:2")
                            .start()
                            .exitStatus())
                    .isOne();
            assertThat(node.log()).contains("whose controllers run in its brokers");

            node.set("broker.cluster-id", Uuid.randomUuid().toString()).start();
            assertThat(node.exitStatus()).isOne();
            assertThat(node.log()).contains(node.folder() + " belongs to broker 1 of cluster");
        }
    }

    @Test
    @Tag("long")
    void nodesStopCleanlyWithOrWithoutAQuorumAndComeBackWithSecretsAndMorePartitions() throws Exception {
        try (Cluster cluster = new Cluster(dir, 3)) {
            cluster.start();
            try (Client client = new Client(cluster.bootstrap(), Map.of())) {
                client.write(partition(Topic.RAW, 0), "kept");
            }
            stop(cluster.nodes());

            cluster.secured()
                    .nodes()
                    .forEach(node -> node.set("partitions", "4").start());
            awaitReady(cluster.nodes());
            try (Client client = cluster.client()) {
                assertThat(client.read(partition(Topic.RAW, 0))).containsExactly("kept");
                client.write(partition(Topic.RAW, 3), "new");
            }

            cluster.node(1).kill();
            cluster.node(2).kill();
            BrokerProcess last = cluster.node(3);
            eventually().until(() -> last.get("/q/health/ready").statusCode() == 503);
            assertThat(last.get("/q/health/live").statusCode()).isEqualTo(200);
            stop(List.of(last));
        }
    }

    private static void stop(List<BrokerProcess> nodes) throws InterruptedException {
        nodes.forEach(BrokerProcess::terminate);
        for (BrokerProcess node : nodes) {
            assertThat(node.exitStatus()).isEqualTo(ENDED_BY_SIGTERM);
            assertThat(node.folder().resolve("log/.kafka_cleanshutdown")).exists();
        }
    }
}
