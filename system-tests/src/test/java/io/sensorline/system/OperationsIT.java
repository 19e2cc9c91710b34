package io.sensorline.system;

import static io.sensorline.system.Sensorline.append;
import static io.sensorline.system.Sensorline.assertSameLines;
import static io.sensorline.system.Sensorline.http;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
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

    private void trimReadings() throws Exception {
        try (Admin admin = line.admin()) {
            admin.deleteRecords(IntStream.range(0, 5)
                            .boxed()
                            .collect(Collectors.toMap(
                                    partition -> new TopicPartition(Topic.READINGS.topicName(), partition),
                                    _ -> RecordsToDelete.beforeOffset(-1))))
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
