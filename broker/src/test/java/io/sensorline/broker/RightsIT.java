package io.sensorline.broker;

import static io.sensorline.broker.Client.partition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.security.Token;
import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One broker and its controller, apart, as each role meets them. */
class RightsIT {
    private static final TopicPartition RAW = partition(Topic.RAW, 0);
    private static final TopicPartition READINGS = partition(Topic.READINGS, 0);

    private static Cluster cluster;

    @BeforeAll
    static void start(@TempDir Path dir) throws Exception {
        cluster = new Cluster(dir, 1, 1).secured();
        cluster.start();
        try (Client gateway = cluster.client("sensor-gateway");
                Client router = cluster.client("priority-router")) {
            gateway.write(RAW, "a batch");
            router.writeInTransaction(List.of(READINGS), "a reading");
        }
    }

    @AfterAll
    static void stop() throws IOException {
        cluster.close();
    }

    @Test
    void aGatewayWritesItsTopicsAndReadsNothing() {
        try (Client gateway = cluster.client("sensor-gateway")) {
            assertRefused(() -> gateway.write(READINGS, "forged"));
            assertRefused(() -> gateway.poll(READINGS));
            assertRefused(() -> gateway.poll(RAW));
            assertRefused(() -> gateway.writeInTransaction(List.of(RAW), "stalls every reader"));
        }
    }

    @Test
    void aReaderKeepsOffsetsOfItsOwnAndChangesNothingOfOurs() throws Exception {
        try (Client reader = cluster.client("reader")) {
            assertThat(reader.read(READINGS)).containsExactly("a reading");
            reader.commit("my-notebook", READINGS, 1);
            for (Group group : Group.values()) {
                assertRefused(() -> reader.commit(group.id(), READINGS, 1));
            }
            assertRefused(() -> reader.write(RAW, "forged"));
            assertRefused(() ->
                    reader.admin().deleteTopics(List.of(READINGS.topic())).all().get());
        }
    }

    @Test
    void eachServiceMovesOnlyItsOwnGroups() throws Exception {
        try (Client router = cluster.client("priority-router");
                Client sink = cluster.client("archive-sink");
                Client fleet = cluster.client("metadata-stream")) {
            assertThat(router.read(RAW)).containsExactly("a batch");
            router.commit(Group.MAIN_LOOP.id(), RAW, 1);
            sink.commit(Group.ARCHIVE_SINK.id(), READINGS, 1);
            assertThat(fleet.committed(Group.MAIN_LOOP, RAW)).isOne();
            assertThat(fleet.admin().describeMetadataQuorum().quorumInfo().get().leaderId())
                    .isEqualTo(101);

            assertRefused(() -> router.commit(Group.ARCHIVE_SINK.id(), READINGS, 2));
            assertRefused(() -> router.write(RAW, "goes round"));
            assertRefused(() -> sink.poll(RAW));
            assertRefused(() -> fleet.poll(READINGS));
        }
    }

    @Test
    void aReplacedCertificateHasNoRights() throws Exception {
        try (Client thief = cluster.client(TestSecrets.STOLEN)) {
            assertRefused(() -> thief.write(RAW, "forged"));
        }
        assertThat(cluster.node(1).log()).contains("its certificate has been replaced");
    }

    @Test
    void bothKafkaPortsWantACertificate() {
        for (var port : Map.of(
                        "bootstrap.servers", cluster.bootstrap(), "bootstrap.controllers", cluster.controllerAddress())
                .entrySet()) {
            Map<String, Object> settings = new HashMap<>(TestSecrets.kafka("reader"));
            settings.keySet().removeIf(key -> key.startsWith("ssl.keystore"));
            settings.put(port.getKey(), port.getValue());
            try (Admin stranger = Admin.create(settings)) {
                assertThatThrownBy(() -> stranger.describeCluster().nodes().get())
                        .hasCauseInstanceOf(SslAuthenticationException.class);
            }
        }
    }

    @Test
    void theHttpPortTellsAStrangerOnlyOfItsHealth() throws Exception {
        for (BrokerProcess node : cluster.nodes()) {
            assertThat(node.get("/q/health/live", "").statusCode()).isEqualTo(200);
            assertThat(node.get("/q/metrics", "").statusCode()).isEqualTo(401);
            assertThat(node.get("/q/metrics", TestSecrets.token(Token.WRITE)).statusCode())
                    .isEqualTo(403);
            assertThat(node.get("/q/metrics").body()).contains("jvm_memory_used_bytes", "jvm_gc_");
            assertThat(node.get("/peer/any/standing", TestSecrets.token(Token.ADMIN))
                            .statusCode())
                    .isEqualTo(403);
            assertThat(node.log()).doesNotContain("PRIVATE KEY", TestSecrets.token(Token.WRITE));
        }
    }

    private static void assertRefused(ThrowingCallable attempt) {
        assertThatThrownBy(attempt)
                .satisfies(failure -> assertThat(Stream.iterate(failure, Objects::nonNull, Throwable::getCause))
                        .anyMatch(AuthorizationException.class::isInstance));
    }
}
