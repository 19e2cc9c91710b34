package io.sensorline.system;

import static io.sensorline.system.Sensorline.append;
import static io.sensorline.system.Sensorline.assertSameLines;
import static io.sensorline.system.Sensorline.http;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Ports;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One installation through an ordinary life. The tests run in order, and the archive must hold all that they sent. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PipelineIT {
    private final List<String> expected = new ArrayList<>();
    private Sensorline line;
    private Topics topics;
    private QuickStart quickStart;
    /** The first starts the installation, and the last stops it. */
    private List<String> readme;

    @BeforeAll
    void up() throws Exception {
        line = new Sensorline();
        append(line.dir.resolve("sensorline.yaml"), List.of("""
                sensorline:
                  zone: Europe/Madrid
                  rules:
                    overheating: { metric: Temperatura, above: 45 }
                  gateway: { name: rpi1 }"""));
        quickStart = new QuickStart(line, Sensorline.PACKAGE.resolve("bin/sensorline"));
        readme = QuickStart.under("## With your own readings");
        quickStart.type(readme.subList(0, 1));
        topics = line.topics();
    }

    @AfterAll
    void down() {
        line.close();
    }

    @Test
    @Order(0)
    void theReadmesCommandsShowBothReadingsArchivedAndOneUrgent() throws Exception {
        expected.addAll(
                List.of("sensor A87; 07/05/2017 19:18; Temperatura; 25", "sensor A62; 07/05/2017 20:00; Humo; 1"));

        String printed = quickStart.type(readme.subList(1, readme.size() - 1));

        assertThat(printed.lines()).containsOnlyOnceElementsOf(expected);
        assertThat(printed).containsOnlyOnce("\"rule\":\"priority\"");
    }

    @Test
    @Order(1)
    void threeGatewaysFillOneArchiveByteForByte() throws Exception {
        String bootstrap =
                "kafka.bootstrap.servers=" + line.status().path("bootstrap").asText();
        List<Process> others = new ArrayList<>();
        for (String name : List.of("B", "C")) {
            others.add(line.another(
                    "sensor-gateway",
                    Ports.free(1),
                    bootstrap,
                    "sensorline.dir=" + name,
                    "sensorline.gateway.name=rpi" + name,
                    "sensorline.zone=Europe/Madrid"));
        }
        for (String x : List.of("A", "B", "C")) {
            follow(
                    x.equals("A") ? "data" : x,
                    List.of(
                            "sensor " + x + "83; 15/01/2017 22:36; Temperatura; 4",
                            "sensor " + x + "84; 15/01/2017 22:36; Temperatura; 4",
                            "sensor " + x + "83; 12/02/2017 18:03; Temperatura; 17"));
        }
        await().atMost(Topics.PATIENCE).until(() -> line.archived().size() >= expected.size());
        follow("B", List.of("sensor B85; 13/02/2017 09:00; Humedad; 61"));
        await().atMost(Topics.PATIENCE).until(() -> line.archived().size() >= expected.size());

        assertArchived();
        assertThat(Files.size(line.archive()))
                .isEqualTo(expected.stream().mapToInt(text -> text.length() + 1).sum());
        assertThat(api("/api/gateways").findValuesAsText("gateway")).containsExactly("rpi1", "rpiB", "rpiC");
        for (Process gateway : others) {
            gateway.destroy();
            assertThat(gateway.waitFor(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    @Order(2)
    void aDayOfReadingsIsKeyedByHourAndJustTheHotOnesAreUrgent() throws Exception {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("dd/MM/uuuu HH:mm:ss");
        List<String> day = IntStream.range(0, 17_280)
                .mapToObj(n -> "sensor ISS; %s; Temperatura; %d.%d"
                        .formatted(
                                format.format(
                                        LocalDateTime.of(2022, 1, 31, 0, 0).plusSeconds(5L * n)),
                                n % 500 == 0 ? 50 : 30,
                                n % 10))
                .toList();
        follow("data", day);

        assertArchived();
        assertThat(topics.read(Topic.READINGS).stream()
                        .filter(record -> record.key().startsWith("ISS@")))
                .allSatisfy(record -> assertThat(Topics.json(record.value()).findValuesAsText("time"))
                        .allMatch(time -> record.key().equals("ISS@" + time.substring(0, 13) + ":00:00Z")))
                .extracting(ConsumerRecord::key)
                .contains("ISS@2022-01-30T23:00:00Z", "ISS@2022-01-31T22:00:00Z");
        assertThat(topics.values(Topic.PRIORITY))
                .filteredOn(urgent -> !urgent.path("sensor").asText().equals("A62"))
                .hasSize(35)
                .allMatch(urgent -> urgent.path("value").asInt() == 50);
        assertThat(topics.values(Topic.METADATA).stream()
                        .mapToInt(batch -> batch.path("parsed").asInt())
                        .sum())
                .isEqualTo(expected.size());
        assertThat(api("/api/sensors?after=D").get(0).path("readings").asInt()).isEqualTo(day.size());
    }

    @Test
    @Order(3)
    void sendNamesTheBadLinesAndArchivesTheRest() throws Exception {
        Files.write(
                line.home.resolve("old.log"),
                String.join(
                                "\r\n",
                                "sensor A1 ; 29/10/2017 01:50 ; Humedad ;+61,50",
                                "",
                                "sensor A1; 31/02/2017 02:10; Humedad; 1",
                                "sensor A1; 29/10/2017 02:40; Humedad; 2",
                                "sensor A1; 29/10/2017 02:10; Humedad; 3",
                                "sensor A1; 29/10/2017 03:10; Presión; 4")
                        .getBytes(ISO_8859_1));
        expected.addAll(List.of(
                "sensor A1; 29/10/2017 01:50; Humedad; 61.50",
                "sensor A1; 29/10/2017 02:40+02:00; Humedad; 2",
                "sensor A1; 29/10/2017 02:10+01:00; Humedad; 3"));

        Sensorline.Outcome sent = line.run("send", "old.log", "--wait");

        assertSameLines(line.archived(), expected);
        assertThat(sent.exit()).isOne();
        assertThat(sent.out()).contains("3 readings, 2 rejected");
        assertThat(sent.err()).contains("old.log:3: time: expected a day", "old.log:6: metric: expected UTF-8");
        assertThat(line.succeed("tail", "rejected", "--from-start", "--no-follow")
                        .lines())
                .hasSize(2)
                .allMatch(json -> json.contains("\"source\":\"import:old.log\""));

        assertThat(line.succeed("send", "old.log")).contains("nothing new");
        line.succeed("replay", "--encoding", "latin1");
        assertThat(line.succeed("replay", "--encoding", "latin1", "--field", "metric", "--wait"))
                .contains("1 replayed before");
        expected.add("sensor A1; 29/10/2017 03:10; Presión; 4");
        assertSameLines(line.archived(), expected);
    }

    @Test
    @Order(4)
    void sendDoesNotGuessAtAFileWithTheMonthFirst() throws Exception {
        append(
                line.home.resolve("us.log"),
                List.of("sensor U; 05/07/2017 12:00; Humedad; 1", "sensor U; 05/13/2017 12:00; Humedad; 2"));

        Sensorline.Outcome refused = line.run("send", "us.log", "--wait");
        line.succeed("send", "us.log", "--wait", "--date-order", "mdy", "--zone", "UTC");

        assertThat(refused.err()).contains("--date-order", "Nothing was sent");
        expected.addAll(List.of("sensor U; 07/05/2017 14:00; Humedad; 1", "sensor U; 13/05/2017 14:00; Humedad; 2"));
        assertSameLines(line.archived(), expected);
    }

    @Test
    @Order(5)
    void everyRecordIsAsTheAsyncApiFileSays() throws Exception {
        expected.add("sensor P; 07/05/2017 19:18:00.50; Humo; 1e0");
        assertThat(http(line.portBase, "/readings/priority", expected.getLast()).statusCode())
                .isEqualTo(202);
        assertArchived();

        for (Topic topic : List.of(Topic.READINGS, Topic.PRIORITY, Topic.METADATA, Topic.REJECTED)) {
            AsyncApi.assertDescribes(topic, topics.read(topic));
        }
    }

    @Test
    @Order(6)
    void statusShowsEveryProcessAndEachServesMetrics() throws Exception {
        JsonNode status = line.status();

        assertThat(status.path("processes").findValuesAsText("name"))
                .containsExactly(
                        "broker-1",
                        "broker-2",
                        "broker-3",
                        "sensor-gateway",
                        "priority-router",
                        "metadata-stream",
                        "archive-sink");
        assertThat(status.at("/lag/sensorline-archive-sink").asInt(-1)).isZero();
        for (JsonNode process : status.path("processes")) {
            int port = URI.create(process.path("url").asText()).getPort();
            assertThat(http(port, "/q/health", null).statusCode()).isEqualTo(200);
            assertThat(http(port, "/q/metrics", null).body()).contains("\nsensorline_", "jvm_memory_used_bytes");
        }
        assertThat(line.succeed("status")).contains("3 brokers", "0 without a leader");
    }

    @Test
    @Order(8)
    void verifyLeavesNoTraceAndNamesTheStepThatIsBroken() throws Throwable {
        JsonNode sensors = api("/api/sensors");
        assertThat(line.succeed("verify")).contains("rpi1", "ok      the archive", "Verified.");
        assertArchived();
        assertThat(api("/api/sensors").findValues("readings")).isEqualTo(sensors.findValues("readings"));

        line.whileSinkIsStopped(() -> {
            Sensorline.Outcome broken = line.run("verify", "--timeout", "2");
            assertThat(broken.exit()).isOne();
            assertThat(broken.out()).contains("FAILED").doesNotContain("ok      the archive");
        });
    }

    @ParameterizedTest
    @Order(7)
    @ValueSource(strings = {"sensor-gateway", "archive-sink", "metadata-stream"})
    void aSecondServiceOnTheSameFolderIsRefused(String service) throws Exception {
        int port = Ports.free(1);
        Process second = line.another(
                service,
                port,
                "sensorline.dir=" + line.dir,
                "kafka.bootstrap.servers=" + line.status().path("bootstrap").asText());

        assertThat(second.waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(second.exitValue()).isNotZero();
        assertThat(line.home.resolve(port + ".log")).content().contains("another " + service + " is using");
    }

    @Test
    @Order(9)
    @Tag("long")
    void allSurvivesDownAndUpAndNothingIsSentAgain() throws Exception {
        List<Long> pids =
                line.status().findValues("pid").stream().map(JsonNode::asLong).toList();
        JsonNode sensors = api("/api/sensors");
        quickStart.type(readme.subList(readme.size() - 1, readme.size()));
        assertThat(pids)
                .noneMatch(pid -> ProcessHandle.of(pid)
                        .flatMap(process -> process.info().command())
                        .isPresent());
        assertThat(line.run("status").exit()).isOne();
        assertThat(line.dir.resolve("logs/sensor-gateway.log"))
                .content()
                .contains("stopped in")
                .doesNotContain("ERROR");

        line.succeed("up", "--detach");
        assertThat(api("/api/sensors")).isEqualTo(sensors);
        follow("data", List.of("sensor A83; 15/01/2017 22:36; Temperatura; 4"));

        assertArchived();
        assertThat(topics.values(Topic.PRIORITY))
                .filteredOn(urgent -> !urgent.path("rule").asText().equals("verify"))
                .hasSize(37);
        assertThat(http(line.portBase + 1, "/q/metrics", null).body())
                .contains("sensorline_router_batches_resent_total 0.0");
    }

    private void follow(String dir, List<String> lines) throws IOException {
        append(line.home.resolve(dir).resolve("metricas/fichero_metricas.log"), lines);
        expected.addAll(lines);
    }

    private void assertArchived() throws Exception {
        line.succeed("drain");
        assertSameLines(line.archived(), expected);
    }

    private JsonNode api(String path) throws Exception {
        return Topics.json(http(line.portBase + 2, path, null).body().getBytes(UTF_8));
    }
}
