package io.sensorline.fleet;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItems;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
@QuarkusTestResource(Neighbours.class)
class FleetTest {
    private static final String ODD_NAME = "B'; DROP TABLE sensor; --<b>";

    @Inject
    Config config;

    @Test
    void batchesAreFoldedIntoGatewaysSensorsAndRecentBatches() throws Exception {
        MetadataRecord split = batch("r-3", 4, 0, null, sensor("A", "19:00", "26.50"));
        new Topics(config.getValue("kafka.bootstrap.servers", String.class))
                .send(Stream.of(
                                Json.write(
                                        batch("r-1", 0, 0, new Heartbeat(Instant.EPOCH, 30, 5, 10, List.of(), null))),
                                "{\"version\":1}".getBytes(UTF_8),
                                Json.write(split),
                                Json.write(split.asPart(1, List.of(sensor(ODD_NAME, "19:00", "1")))),
                                Json.write(batch("r-2", 2, 1, null, sensor("A", "18:00", "20"))))
                        .map(value -> new ProducerRecord<>(Topic.METADATA.topicName(), "rpi1", value))
                        .toList());

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> given().get("/api/batches?gateway=rpi1")
                        .then()
                        .body("batch", contains("r-2", "r-3"), "[0].rejected", equalTo(1)));
        given().get("/api/gateways")
                .then()
                .rootPath("find { it.gateway == 'rpi1' }")
                .body(
                        "batches",
                        equalTo(2),
                        "parsed",
                        equalTo(6),
                        "rejected",
                        equalTo(1),
                        "heartbeat.spoolBytes",
                        equalTo(5));
        given().get("/api/sensors?gateway=rpi1")
                .then()
                .body(
                        "sensor",
                        contains("A", ODD_NAME),
                        "[0].readings",
                        equalTo(4),
                        "[0].firstTime",
                        equalTo("2017-05-07T18:00:00Z"));
        given().get("/api/sensors?gateway=rpi1&limit=1")
                .then()
                .body("sensor", contains("A"))
                .body(containsString("\"value\":26.50"));
        given().get("/api/sensors?after=A&gateway=rpi1").then().body("sensor", contains(ODD_NAME));
        given().get("/api/batches?gateway=rpi2").then().body(equalTo("[]"));
        given().get("/q/metrics").then().body(containsString("sensorline_fleet_foreign_records_total 1.0"));
    }

    @Test
    void aSilentGatewayReachesTheWebhookTheOverviewAndPrometheus() throws Exception {
        MetadataRecord batch = batch(
                "q-1",
                0,
                0,
                new Heartbeat(Instant.EPOCH, 1, 5, 10, List.of(), null),
                sensor("Q1", "19:00", "1"),
                sensor("Q2", "19:00", "2"));
        new Topics(config.getValue("kafka.bootstrap.servers", String.class))
                .send(List.of(new ProducerRecord<>(
                        Topic.METADATA.topicName(),
                        "quiet",
                        Json.text(batch).replace("rpi1", "quiet").getBytes(UTF_8))));

        await().atMost(Topics.PATIENCE).untilAsserted(() -> {
            assertThat(given().get(config.getValue("sensorline.alarms.webhook.url", String.class))
                            .asString())
                    .contains("Gateway quiet has been silent");
            assertThat(given().accept("text/plain").get("/q/metrics").asString())
                    .containsPattern("sensorline_fleet_gateway_silent\\{gateway=\"quiet\",?} 1")
                    .containsPattern("sensorline_fleet_series_omitted [1-9]")
                    .containsOnlyOnce("sensorline_fleet_sensor_value{")
                    .contains("sensorline_fleet_quorum 1", "sensorline_fleet_lag_records{stage=\"archive-sink\"");
        });
        given().get("/api/overview")
                .then()
                .body("problems.kind", hasItems("gateway-silent", "router-off", "rule-unmatched"));
        given().get("/api/rules").then().body("problem", contains("the metric \"Humo\" has never been seen"));
        given().put("/api/retired?gateway=quiet").then().statusCode(204);
        given().get("/api/roster?q=quiet&state=retired").then().body("sensors.sensor", contains("Q1", "Q2"));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/batches?limit=many, 400, limit: expected",
        "/api/share?from=2027-02-30, 400, from: expected",
        "/api/attendance?from=2027-01-02T10:00:00.5+01:00&to=2027-01-01, 400, a time before to",
        "/api/quality?by=colour, 400, 'by: expected one of gateway, device-type'",
        "/api/roster?state=asleep, 400, state: expected",
        "/api/sensor?id=nobody, 404, no sensor is called",
        "/api/readings?sensor=off, 503, archive-sink does not answer"
    })
    void aRefusalSaysWhy(String path, int status, String why) {
        given().get(path).then().statusCode(status).body("error", containsString(why));
    }

    @Test
    void theApiDescribesItself() {
        given().accept("application/json")
                .get("/q/openapi")
                .then()
                .body("paths.'/api/share'.get.parameters.name", contains("from", "to"))
                .body("components.schemas.State.enum", hasItems("silent", "retired"));
    }

    private static MetadataRecord.SensorSummary sensor(String id, String time, String value) {
        Instant at = Instant.parse("2017-05-07T" + time + ":00Z");
        return new MetadataRecord.SensorSummary(
                id, 2, at, at, List.of(new MetadataRecord.Latest("Temperatura", at, value)));
    }

    private static MetadataRecord batch(
            String id, int parsed, int rejected, Heartbeat heartbeat, MetadataRecord.SensorSummary... sensors) {
        return new MetadataRecord(
                1,
                id,
                0,
                "rpi1",
                "Pi 3",
                "1.0",
                "http",
                "sensorline.raw",
                "lines",
                Instant.EPOCH,
                Instant.EPOCH,
                100,
                50,
                null,
                null,
                parsed,
                rejected,
                0,
                Map.of(),
                7,
                MetadataRecord.Outcome.of(parsed, rejected),
                List.of(sensors),
                heartbeat);
    }
}
