package io.sensorline.system;

import static io.sensorline.system.Sensorline.append;
import static io.sensorline.system.Sensorline.assertSameLines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Stamp;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Logs that lose their end and grow again, as on cards that do not keep what they say they have synced. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("long")
class LostEndIT {
    private static final String SETTINGS =
            "sensorline: { zone: UTC, partitions: 3, accept-gaps: %b, rules: { hot: { metric: T, above: 1e6 } } }";

    private final List<String> expected = new ArrayList<>();
    private Sensorline line;

    @BeforeAll
    void up() throws Exception {
        line = new Sensorline().up(SETTINGS.formatted(false));
        followOne();
    }

    @AfterAll
    void down() {
        line.close();
    }

    @Test
    void aRawTopicThatLostItsEndStopsTheRouterThoughItHasGrownAgain() throws Exception {
        line.succeed("down");
        Map<Path, byte[]> shorter = new HashMap<>();
        for (Path file : rawLogs()) {
            shorter.put(file, Files.readAllBytes(file));
        }
        line.up(SETTINGS.formatted(false));
        for (int batch = 0; batch < 3; batch++) {
            followOne();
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
        line.up(SETTINGS.formatted(true));
        assertArchived();
        line.succeed("down");
        line.up(SETTINGS.formatted(false));
        followOne();
    }

    @Test
    void urgentReadingsThatTookLostOffsetsReachThePriorityTopic() throws Exception {
        Topics topics = line.topics();
        TopicPartition express = new TopicPartition(Topic.EXPRESS.topicName(), 0);
        ProcessHandle router = ProcessHandle.of(
                        line.process("priority-router").path("pid").asLong())
                .orElseThrow();
        try (Admin admin = line.admin()) {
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

    private void growEachRawPartition() throws Exception {
        List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String text = nextLine();
            records.add(new ProducerRecord<>(Topic.RAW.topicName(), records.size() % 3, null, text.getBytes(UTF_8)));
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

    private String nextLine() {
        return "sensor S; 07/05/2017 19:18; T; " + expected.size();
    }

    private void followOne() throws Exception {
        expected.add(nextLine());
        append(line.followed(), expected.subList(expected.size() - 1, expected.size()));
        assertArchived();
    }

    private void assertArchived() throws Exception {
        line.succeed("drain");
        assertSameLines(line.archived(), expected);
    }
}
