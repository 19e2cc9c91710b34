package io.sensorline.system;

import static io.sensorline.system.Sensorline.append;
import static io.sensorline.system.Sensorline.assertSameLines;
import static io.sensorline.system.Sensorline.http;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Stamp;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Each procedure of docs/operations.md, in turn, on one installation that begins with an archive from Kafka Connect. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("long")
class OperationsIT {
    private static final String SETTINGS =
            "sensorline: { zone: UTC, partitions: %d, accept-gaps: %b, rules: { hot: { metric: T, above: 1e6 } } }";

    private final List<String> expected = new ArrayList<>();
    private Sensorline line;
    private int made;

    @BeforeAll
    void up() throws Exception {
        line = new Sensorline();
        List<String> old = lines(100);
        append(line.home.resolve("pi1.log"), old.subList(0, 50));
        append(line.home.resolve("pi2.log"), old.subList(50, 100));
        expected.addAll(old);
        expected.addAll(old.subList(0, 10));
        append(
                line.archive(),
                Stream.of(old.subList(0, 30), old.subList(0, 10), old.subList(50, 95))
                        .flatMap(List::stream)
                        .toList());
        line.up(SETTINGS.formatted(3, false));
    }

    @AfterAll
    void down() {
        line.close();
    }

    @Test
    @Order(1)
    void migratingSendsOnlyTheMissingLinesAndOnlyOnce() throws Exception {
        assertThat(line.succeed("migrate", "--dry-run", "pi1.log", "pi2.log"))
                .contains(" 25 lines are missing", " 10 of those are doubles");
        assertThat(line.archived()).hasSize(85);

        line.succeed("migrate", "pi1.log", "pi2.log");

        assertSameLines(line.archived(), expected);
        assertThat(line.succeed("migrate", "pi1.log", "pi2.log")).contains(" 0 lines are missing");
    }

    @Test
    @Order(2)
    void aRollingRestartLosesNothingThoughOneBrokerComesBackBlank() throws Exception {
        line.succeed("drain");
        for (String name : List.of(
                "broker-1",
                "broker-2",
                "broker-3",
                "priority-router",
                "sensor-gateway",
                "archive-sink",
                "metadata-stream")) {
            ProcessHandle process =
                    ProcessHandle.of(line.process(name).path("pid").asLong()).orElseThrow();
            if (name.equals("broker-3")) {
                Files.move(line.dir.resolve(name), line.home.resolve("dead disk"));
                process.destroyForcibly();
            } else {
                process.destroy();
            }
            follow(20);
            await().atMost(Topics.PATIENCE)
                    .until(
                            line::status,
                            status -> status.at("/replicas/underReplicated").asInt(1) == 0
                                    && Sensorline.isBack(status, name, process.pid()));
        }

        assertArchived();
    }

    @Test
    @Order(3)
    void aBackupOnANewPcCatchesUpAlsoOverAddedPartitions() throws Throwable {
        line.succeed("down");
        Path backup = Files.createDirectory(line.home.resolve("backup"));
        copy(line.archive().getParent(), backup);
        line.up(SETTINGS.formatted(5, false));
        follow(200);
        assertArchived();
        assertThat(line.topics().read(Topic.READINGS).stream()
                        .map(ConsumerRecord::partition)
                        .distinct())
                .hasSize(5);

        line.whileSinkIsStopped(() -> copy(backup, line.archive().getParent()));

        assertArchived();
    }

    @Test
    @Order(4)
    void aLostArchiveIsRebuiltFromWhatTheTopicStillHolds() throws Throwable {
        trimReadings();
        expected.clear();
        follow(50);
        line.succeed("drain");
        List<String> before = line.archived();

        line.whileSinkIsStopped(() -> {
            Files.delete(line.archive().resolveSibling(".agrupacion_metricas.log.journal-0"));
            Files.delete(line.archive().resolveSibling(".agrupacion_metricas.log.journal-1"));
        });

        assertArchived();
        assertThat(Files.readAllLines(line.archive().resolveSibling("agrupacion_metricas.log.aside-1")))
                .isEqualTo(before);
        assertThat(line.dir.resolve("logs/archive-sink.log"))
                .content()
                .containsPattern("reached Kafka before \\d{4}-.* cannot be restored");
    }

    @Test
    @Order(5)
    void aGapStopsTheSinkUntilItIsAccepted() throws Throwable {
        line.whileSinkIsStopped(() -> {
            int records = line.topics().read(Topic.READINGS).size();
            append(line.followed(), lines(1));
            await().atMost(Topics.PATIENCE)
                    .until(() -> line.topics().read(Topic.READINGS).size() > records);
            trimReadings();
        });
        List<String> held = List.copyOf(expected);
        follow(10);

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(line.succeed("status")).contains("GAP: sensorline.readings-"));
        assertThat(http(line.portBase + 3, "/q/metrics", null).body())
                .containsPattern("\nsensorline_topic_gaps [1-5]\\.0");
        assertSameLines(line.archived(), held);

        line.succeed("down");
        line.up(SETTINGS.formatted(5, true));
        assertArchived();
    }

    @Test
    @Order(6)
    void aRawTopicThatLostItsEndStopsTheRouterThoughItHasGrownAgain() throws Exception {
        line.succeed("down");
        Map<Path, byte[]> shorter = new HashMap<>();
        for (Path file : rawLogs()) {
            shorter.put(file, Files.readAllBytes(file));
        }
        line.up(SETTINGS.formatted(5, false));
        for (int batch = 0; batch < 3; batch++) {
            follow(1);
            assertArchived();
        }
        line.succeed("down");
        for (Path file : rawLogs()) {
            Files.delete(file);
        }
        for (Map.Entry<Path, byte[]> file : shorter.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
        List<String> held = List.copyOf(expected);
        Process waiting = line.start("up", "--detach");
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(line.run("status").out()).contains("GAP: sensorline.raw-"));

        growEachRawPartition();

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(line.succeed("status"))
                        .contains("and holds other records there")
                        .doesNotContain("ends at offset"));
        assertSameLines(line.archived(), held);

        waiting.destroy();
        line.succeed("down");
        line.up(SETTINGS.formatted(5, true));
        assertArchived();
        line.succeed("down");
        line.up(SETTINGS.formatted(5, false));
        follow(10);
        assertArchived();
    }

    @Test
    @Order(7)
    void urgentReadingsThatTookLostOffsetsReachThePriorityTopic() throws Exception {
        Topics topics = line.topics();
        TopicPartition express = new TopicPartition(Topic.EXPRESS.topicName(), 0);
        ProcessHandle router = ProcessHandle.of(
                        line.process("priority-router").path("pid").asLong())
                .orElseThrow();
        try (Admin admin = admin()) {
            assertThat(topics.read(Topic.EXPRESS)).isEmpty();
            line.succeed(line.atHome(List.of("kill", "-STOP", Long.toString(router.pid()))));
            // Refused until the group has noticed that it has no member.
            await().atMost(Topics.PATIENCE)
                    .ignoreExceptions()
                    .untilAsserted(() -> admin.alterConsumerGroupOffsets(
                                    Group.FAST_LOOP.id(), Map.of(express, Stamp.position(1, new Stamp(0, -1))))
                            .all()
                            .get());
            String urgent = "sensor Late; 07/05/2017 19:18; T; 2000000";
            topics.send(List.of(new ProducerRecord<>(express.topic(), 0, null, urgent.getBytes(UTF_8))));
            expected.add(urgent);
            router.destroyForcibly();

            topics.awaitValues(Topic.PRIORITY, "sensor", "Late", 1);
            assertArchived();
            // Trimming goes by these stamps too.
            for (Group group : Group.values()) {
                await().atMost(Topics.PATIENCE)
                        .untilAsserted(() -> assertThat(admin.listConsumerGroupOffsets(group.id())
                                        .partitionsToOffsetAndMetadata()
                                        .get()
                                        .values())
                                .as(group.id())
                                .anyMatch(commit -> Stamp.in(commit) != null
                                        && Stamp.in(commit).timestamp() > 0));
            }
        } finally {
            router.destroyForcibly();
        }
    }

    private Admin admin() throws Exception {
        return Admin.create(
                Map.of("bootstrap.servers", line.status().path("bootstrap").asText()));
    }

    private void growEachRawPartition() throws Exception {
        List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
        for (String text : lines(100)) {
            records.add(new ProducerRecord<>(Topic.RAW.topicName(), records.size() % 5, null, text.getBytes(UTF_8)));
            expected.add(text);
        }
        line.topics().send(records);
    }

    /** The files of the ordinary lane's topic, on all brokers. */
    private List<Path> rawLogs() throws IOException {
        try (Stream<Path> files = Files.walk(line.dir)) {
            return files.filter(file -> file.getParent().toString().matches(".*/sensorline\\.raw-\\d"))
                    .toList();
        }
    }

    private void trimReadings() throws Exception {
        try (Admin admin = admin()) {
            admin.deleteRecords(IntStream.range(0, 5)
                            .boxed()
                            .collect(Collectors.toMap(
                                    partition -> new TopicPartition(Topic.READINGS.topicName(), partition),
                                    partition -> RecordsToDelete.beforeOffset(-1))))
                    .all()
                    .get();
        }
    }

    /** The archive and its journal. The followed file beside them is the gateway's. */
    private static void copy(Path from, Path to) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(from, "*agrupacion*")) {
            for (Path file : files) {
                Files.copy(file, to.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private List<String> lines(int count) {
        return Stream.generate(() -> "sensor S%d; 07/05/2017 19:18; T; %d".formatted(made % 50, made++))
                .limit(count)
                .toList();
    }

    private void follow(int count) throws IOException {
        List<String> lines = lines(count);
        append(line.followed(), lines);
        expected.addAll(lines);
    }

    private void assertArchived() throws Exception {
        line.succeed("drain");
        assertSameLines(line.archived(), expected);
    }
}
