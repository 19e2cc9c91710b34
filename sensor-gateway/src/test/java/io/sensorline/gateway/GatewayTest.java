package io.sensorline.gateway;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.records.Json;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
class GatewayTest {
    /** A batch as a router would find it. */
    record Sent(Envelope envelope, String text) {}

    @Inject
    Settings settings;

    @Inject
    Config config;

    @Test
    void aBodyIsSplitBetweenTheLanesAndItsRejectsAreNamed() {
        post("/readings", line("H1", 20) + line("H1", 50) + "sensor H1; 31/02/2017 19:18; Temperatura; 1")
                .statusCode(202)
                .body(
                        "readings",
                        equalTo(2),
                        "rejects[0].line",
                        equalTo(3),
                        "rejects[0].cause",
                        containsString("time: expected a day"));

        assertThat(awaitSent(Topic.EXPRESS, "H1").text())
                .contains(line("H1", 50))
                .doesNotContain(line("H1", 20));
        Sent ordinary = awaitSent(Topic.RAW, "H1");
        assertThat(ordinary.text()).contains(line("H1", 20), "31/02").doesNotContain(line("H1", 50));
        assertThat(ordinary.envelope().device().gateway()).isEqualTo("rpi1");
        assertThat(ordinary.envelope().context()).isEqualTo(Context.lines("http", ZoneId.of("Europe/Madrid")));
    }

    @Test
    void thePriorityEndpointNeedsNoRule() {
        post("/readings/priority", line("P1", 20)).statusCode(202);

        assertThat(awaitSent(Topic.EXPRESS, "P1").envelope().context().urgent()).isTrue();
    }

    @Test
    void theFollowedFileIsSent() throws IOException {
        Files.writeString(
                Files.createDirectories(settings.dir().resolve("metricas")).resolve("fichero_metricas.log"),
                line("F1", 20));

        assertThat(awaitSent(Topic.RAW, "F1").envelope().context().source()).isEqualTo("file:fichero_metricas.log");
    }

    @Test
    void aChipIsSampledAndAMissingOneIsToldOfInTheHeartbeat() {
        Sent sample = awaitSent(Topic.RAW, "S1");

        assertThat(sample.text())
                .containsPattern("sensor S1; \\d\\d/\\d\\d/\\d{4} \\d\\d:\\d\\d:\\d\\d; Temperatura; 2\\d\\.\\d\\d\n");
        assertThat(sample.envelope().context().source()).isEqualTo(Context.SIMULATED);
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(sent(Topic.RAW)
                                .map(batch -> batch.envelope().heartbeat())
                                .filter(Objects::nonNull)
                                .flatMap(heartbeat -> heartbeat.sensors().stream()))
                        .anyMatch(chip -> chip.sensor().equals("absent")
                                && String.valueOf(chip.fault()).contains("/dev/i2c-250")));
        given().get("/q/health").then().statusCode(200);
    }

    @Test
    void aRequestThatIsRepeatedUnderItsKeyIsSpooledOnce() {
        for (int attempt = 0; attempt < 3; attempt++) {
            request(line("K1", 20))
                    .header("Idempotency-Key", "k")
                    .post("/readings")
                    .then()
                    .statusCode(202)
                    .body("readings", equalTo(1));
        }
        request(line("K1", 21))
                .header("Idempotency-Key", "k")
                .post("/readings")
                .then()
                .statusCode(422);
        post("/readings", line("K2", 20)).statusCode(202);
        awaitSent(Topic.RAW, "K2");

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(sent(Topic.RAW)
                                .flatMap(batch -> batch.text().lines())
                                .filter(line -> line.contains("K1")))
                        .hasSize(1));
    }

    @Test
    void whatCannotBeTakenIsRefusedWithItsReason() {
        post("/readings", "\n".repeat(Limits.BODY_BYTES)).statusCode(202);
        post("/readings", "\n".repeat(Limits.BODY_BYTES + 1))
                .statusCode(413)
                .body("error", containsString("at most 8388608 bytes"));
        post("/readings?zone=Madrid", line("R1", 1)).statusCode(400).body("error", containsString("zone: expected"));
        request(line("R1", 1))
                .header("Content-Encoding", "br")
                .post("/readings")
                .then()
                .statusCode(415);
        request(line("R1", 1))
                .header("Content-Encoding", "gzip")
                .post("/readings")
                .then()
                .statusCode(400)
                .body("error", containsString("gzip"));
        request(line("R1", 1))
                .header("Origin", "http://page.example")
                .post("/readings")
                .then()
                .statusCode(403);
    }

    @Test
    void aTableIsRecognisedAndItsNextPartNeedsOnlyWhatWasFound() {
        Map<String, String> found = post(
                        "/readings/import?sensor=C1&missing=-999&missing=x", "time;T;H\n2017-05-07 19:18;-999;x\n")
                .statusCode(202)
                .body("readings", equalTo(0), "missing", equalTo(2))
                .extract()
                .path("found");

        request("2017-05-07 19:19;21,5;40\n")
                .queryParams(found)
                .post("/readings/import?sensor=C1")
                .then()
                .body("readings", equalTo(2), "rejected", equalTo(0));
        given().body("time,T\n2017-05-07 19:18,1\n".getBytes(StandardCharsets.UTF_16))
                .post("/readings?sensor=C2&encoding=UTF-16")
                .then()
                .body("readings", equalTo(1));
    }

    @Test
    void influxClientsGetTheAnswersThatTheyExpect() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(zipped)) {
            gzip.write("air,sensor=X1 Temperatura=50 1494177480000\n".getBytes(UTF_8));
        }

        given().body(zipped.toByteArray())
                .header("Content-Encoding", "gzip")
                .post("/api/v2/write?org=o&bucket=b&precision=ms")
                .then()
                .statusCode(204);
        post("/write?db=d&precision=u", "air,sensor=X2 T=1 1494177480000000\nair T=\n")
                .statusCode(400)
                .body("error", containsString("partial write: line 2"));
        post("/query", "q=CREATE+DATABASE+%22telegraf%22").statusCode(200);
        post("/query", "q=SELECT+1").statusCode(400);
        given().head("/ping").then().statusCode(204).header("X-Influxdb-Version", containsString("."));
        given().get("/health").then().body("status", equalTo("pass"));

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(sent(Topic.EXPRESS)
                                .filter(batch -> batch.text().contains("sensor=X1"))
                                .map(batch -> batch.envelope().context().options()))
                        .containsExactly(Map.of("precision", "ms")));
    }

    @Test
    void itsMetricsAreServed() {
        given().get("/q/metrics")
                .then()
                .body(
                        containsString("sensorline_spool_bytes{lane=\"express\"}"),
                        containsString("sensorline_gateway_lines_accepted_total"));
    }

    /** With the content type that curl gives when it is told none. */
    private static RequestSpecification request(String body) {
        return given().contentType("application/x-www-form-urlencoded").body(body);
    }

    private static ValidatableResponse post(String path, String body) {
        return request(body).post(path).then();
    }

    private static String line(String sensor, int value) {
        return "sensor " + sensor + "; 07/05/2017 19:18; Temperatura; " + value + "\n";
    }

    private Sent awaitSent(Topic topic, String sensor) {
        return await().atMost(Topics.PATIENCE)
                .until(
                        () -> sent(topic)
                                .filter(batch -> batch.text().contains("sensor " + sensor))
                                .findFirst(),
                        Optional::isPresent)
                .get();
    }

    private Stream<Sent> sent(Topic topic) {
        return new Topics(config.getValue("kafka.bootstrap.servers", String.class))
                .read(topic).stream().map(record -> {
                    Envelope envelope = Json.readOwn(
                            new String(
                                    record.headers().lastHeader(Envelope.HEADER).value(), UTF_8),
                            Envelope.class);
                    return new Sent(envelope, new String(Compression.expand(record.value(), envelope.size()), UTF_8));
                });
    }
}
