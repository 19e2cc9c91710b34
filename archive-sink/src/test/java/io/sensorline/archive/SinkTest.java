package io.sensorline.archive;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
class SinkTest {
    @Inject
    Settings settings;

    @Inject
    Config config;

    @Test
    void committedReadingsAreAppendedInTheSitesZoneAndNothingElseIs() throws Exception {
        String bootstrap = config.getValue("kafka.bootstrap.servers", String.class);
        try (Producer<String, byte[]> aborting = new KafkaProducer<>(
                Map.of("bootstrap.servers", bootstrap, "transactional.id", "aborting"),
                new StringSerializer(),
                new ByteArraySerializer())) {
            aborting.initTransactions();
            aborting.beginTransaction();
            aborting.send(readings("666")).get();
            aborting.abortTransaction();
        }
        new Topics(bootstrap)
                .send(List.of(readings("25.50"), readings("\"not a number\""), readings("25.50"), readings("7")));

        Path archive = settings.dir().resolve("metricas/agrupacion_metricas.log");
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(archive).content().endsWith("; 7\n"));
        assertThat(archive).hasContent("""
                sensor A87; 07/05/2017 19:18; Temperatura; 25.50
                sensor A87; 07/05/2017 19:18; Temperatura; 25.50
                sensor A87; 07/05/2017 19:18; Temperatura; 7
                """);
        await().atMost(Topics.PATIENCE).untilAsserted(() -> {
            given().get("/q/health").then().statusCode(200);
            given().get("/q/metrics")
                    .then()
                    .body(
                            containsString("sensorline_archive_readings_total 3.0"),
                            containsString("sensorline_archive_foreign_records_total 1.0"));
        });
        assertHistoryHas(Files.readString(archive));
    }

    private static void assertHistoryHas(String lines) {
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> given().get("/api/export")
                        .then()
                        .statusCode(200)
                        .header("Sensorline-Readings", "3")
                        .body(equalTo(lines)));
        given().get("/api/readings?sensor=A87&month=2017-05&step=day")
                .then()
                .contentType("application/json")
                .body(containsString("\"min\":7,\"mean\":19.3333333333,\"max\":25.50,\"count\":3"));
        given().get("/api/export?sensor=B").then().statusCode(200).body(equalTo(""));
        given().get("/api/export?step=often").then().statusCode(400).body("error", containsString("step: expected"));
        given().get("/q/metrics").then().body(containsString("sensorline_history_readings 3.0"));
    }

    private static ProducerRecord<String, byte[]> readings(String value) {
        return new ProducerRecord<>(Topic.READINGS.topicName(), "A87@2017-05-07T17:00:00Z", """
                {"version":1,"sensor":"A87","gateway":"rpi1","readings":[{"time":"2017-05-07T17:18:00Z","metric":"Temperatura","value":%s}]}
                """.formatted(value)
                .getBytes(UTF_8));
    }
}
