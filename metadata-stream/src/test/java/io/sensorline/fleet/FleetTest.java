package io.sensorline.fleet;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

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

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
class FleetTest {
    private static final String ODD_NAME = "B'; DROP TABLE sensor; --<b>";

    @Inject
    Config config;

    @Test
    void batchesAreFoldedIntoGatewaysSensorsAndRecentBatches() throws Exception {
        MetadataRecord split = batch("r-3", 4, 0, null, sensor("A", "19:00", "26.50"));
        new Topics(config.getValue("kafka.bootstrap.servers", String.class))
                .send(Stream.of(
                                Json.write(batch("r-1", 0, 0, new Heartbeat(Instant.EPOCH, 30, 5, 10, List.of()))),
                                "{\"version\":1}".getBytes(UTF_8),
                                Json.write(split),
                                Json.write(split.asPart(1, List.of(sensor(ODD_NAME, "19:00", "1")))),
                                Json.write(batch("r-2", 2, 1, null, sensor("A", "18:00", "20"))))
                        .map(value -> new ProducerRecord<>(Topic.METADATA.topicName(), "rpi1", value))
                        .toList());

        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> given().get("/api/batches")
                        .then()
                        .body("batch", contains("r-2", "r-3"), "[0].rejected", equalTo(1)));
        given().get("/api/gateways")
                .then()
                .body(
                        "gateway",
                        contains("rpi1"),
                        "[0].batches",
                        equalTo(2),
                        "[0].parsed",
                        equalTo(6),
                        "[0].rejected",
                        equalTo(1),
                        "[0].heartbeat.spoolBytes",
                        equalTo(5));
        given().get("/api/sensors")
                .then()
                .body(
                        "sensor",
                        contains("A", ODD_NAME),
                        "[0].readings",
                        equalTo(4),
                        "[0].firstTime",
                        equalTo("2017-05-07T18:00:00Z"));
        given().get("/api/sensors?limit=1")
                .then()
                .body("sensor", contains("A"))
                .body(containsString("\"value\":26.50"));
        given().get("/api/sensors?after=A&gateway=rpi1").then().body("sensor", contains(ODD_NAME));
        given().get("/api/batches?gateway=rpi2").then().body(equalTo("[]"));
        given().get("/q/metrics").then().body(containsString("sensorline_fleet_foreign_records_total 1.0"));
    }

    @Test
    void aBadLimitIsNamed() {
        given().get("/api/batches?limit=many").then().statusCode(400).body("error", containsString("limit: expected"));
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
