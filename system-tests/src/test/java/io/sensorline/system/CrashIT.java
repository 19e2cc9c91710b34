package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class CrashIT {
    private static final int LINES = 1_000_000;
    private static final List<String> VICTIMS =
            List.of("sensor-gateway", "priority-router", "archive-sink", "metadata-stream", "broker-2");

    @Test
    void aMillionLinesSurviveTheKillingOfEachServiceAndABroker() throws Exception {
        Random random = new Random(1);
        // Few enough different lines that many are equal.
        List<String> input = Stream.generate(() -> "sensor S%d; 07/05/2017 19:%02d; Temperatura; %d"
                        .formatted(
                                random.nextInt(100),
                                random.nextInt(60),
                                random.nextInt(400) == 0 ? 50 : random.nextInt(40)))
                .limit(LINES)
                .toList();
        try (Sensorline line = new Sensorline()) {
            line.up("sensorline: { zone: UTC, rules: { hot: { metric: Temperatura, above: 45 } } }");
            int share = LINES / VICTIMS.size();
            for (int round = 0; round < VICTIMS.size(); round++) {
                killAmid(line, VICTIMS.get(round), input.subList(round * share, (round + 1) * share));
            }
            line.succeed("drain");

            Sensorline.assertSameLines(line.archived(), input);
            Topics topics = line.topics();
            assertThat(topics.values(Topic.METADATA).stream()
                            .mapToInt(batch -> batch.path("parsed").asInt())
                            .sum())
                    .isEqualTo(LINES);
            assertThat(Topics.json(Sensorline.http(line.portBase + 2, "/api/gateways", null)
                                    .body()
                                    .getBytes(UTF_8))
                            .at("/0/parsed")
                            .asInt())
                    .isEqualTo(LINES);
            assertThat(topics.values(Topic.PRIORITY).stream()
                            .map(urgent -> urgent.path("id").asText())
                            .distinct()
                            .count())
                    .isEqualTo(
                            input.stream().filter(text -> text.endsWith("; 50")).count());
        }
    }

    /** Feeds lines until the first of them reach the archive, so that every stage has some in hand, and then kills. */
    private static void killAmid(Sensorline line, String victim, List<String> lines) throws Exception {
        line.succeed("drain");
        ProcessHandle process =
                ProcessHandle.of(line.process(victim).path("pid").asLong()).orElseThrow();
        long before = line.archive().toFile().length();
        AtomicInteger fed = new AtomicInteger();
        await().atMost(Topics.PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> {
            Sensorline.append(
                    line.followed(),
                    lines.subList(fed.get(), fed.updateAndGet(from -> Math.min(from + 2000, lines.size() * 3 / 4))));
            return line.archive().toFile().length() > before;
        });
        assertThat(process.destroyForcibly()).isTrue();
        Sensorline.append(line.followed(), lines.subList(fed.get(), lines.size()));
        await().atMost(Topics.PATIENCE).until(() -> Sensorline.isBack(line.status(), victim, process.pid()));
    }
}
