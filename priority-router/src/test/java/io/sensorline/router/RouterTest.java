package io.sensorline.router;

import static io.restassured.RestAssured.given;
import static io.sensorline.router.Batches.CONTEXT;
import static io.sensorline.router.Batches.line;
import static io.sensorline.router.Batches.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.batch.Context;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
class RouterTest {
    @Inject
    Config config;

    private String bootstrap;
    private Topics topics;

    @BeforeEach
    void connect() {
        bootstrap = config.getValue("kafka.bootstrap.servers", String.class);
        topics = new Topics(bootstrap);
    }

    @Test
    void aBatchBecomesKeyedReadingsRejectsAndOneMetadataRecord() throws Exception {
        topics.send(List.of(record(
                Topic.RAW,
                "g1",
                1,
                CONTEXT,
                line("A", "19:18", 25) + line("B", "19:19", 50) + "nonsense\n" + line("A", "19:59", 26)
                        + line("A", "20:00", 27))));

        JsonNode metadata =
                topics.awaitValues(Topic.METADATA, "gateway", "g1", 1).getFirst();
        topics.awaitValues(Topic.READINGS, "gateway", "g1", 3);

        assertThat(metadata.toString())
                .contains(
                        "\"batch\":\"rung1-1\"",
                        "\"parsed\":4,\"rejected\":1,\"urgent\":1",
                        "\"outcome\":\"partial\"",
                        "\"firstTime\":\"2017-05-07T17:18:00Z\",\"lastTime\":\"2017-05-07T18:00:00Z\"");
        assertThat(topics.read(Topic.READINGS).stream()
                        .filter(record -> Topics.json(record.value())
                                .path("gateway")
                                .asText()
                                .equals("g1"))
                        .map(record ->
                                record.key() + " " + Topics.json(record.value()).findValuesAsText("value")))
                .containsExactlyInAnyOrder(
                        "A@2017-05-07T17:00:00Z [25, 26]",
                        "A@2017-05-07T18:00:00Z [27]",
                        "B@2017-05-07T17:00:00Z [50]");
        assertThat(topics.awaitValues(Topic.REJECTED, "gateway", "g1", 1)
                        .getFirst()
                        .path("text")
                        .asText())
                .isEqualTo("nonsense");
        assertThat(topics.awaitValues(Topic.PRIORITY, "gateway", "g1", 1))
                .extracting(urgent -> urgent.path("rule").asText())
                .containsOnly("overheating");
    }

    @Test
    void aResentBatchIsStoredOnceAndItsUrgentReadingKeepsItsId() throws Exception {
        Context urgent = Context.lines("http", CONTEXT.zone(), DateOrder.DMY, true);
        String twice = line("A", "19:18", 25).repeat(2);
        topics.send(List.of(
                record(Topic.EXPRESS, "g2", 2, urgent, twice), record(Topic.EXPRESS, "g2", 1, urgent, twice),
                record(Topic.EXPRESS, "g2", 2, urgent, twice), record(Topic.EXPRESS, "g2", 3, urgent, twice)));

        assertThat(topics.awaitValues(Topic.METADATA, "gateway", "g2", 3))
                .extracting(batch -> batch.path("batch").asText())
                .containsExactly("rung2-2", "rung2-1", "rung2-3");
        assertThat(topics.awaitValues(Topic.PRIORITY, "gateway", "g2", 8).stream()
                        .map(reading -> reading.path("id").asText())
                        .distinct())
                .hasSize(6);
    }

    @Test
    void anOrdinaryReadingEndsTheAlarmThatAnUrgentOneStarted() throws Exception {
        Instant now = Instant.now();
        topics.send(List.of(
                record(Topic.EXPRESS, "g5", 1, CONTEXT, "sensor Ñ; " + now.minusSeconds(90) + "; Temperatura; 47.50")));
        assertThat(topics.awaitValues(Topic.ALARMS, "sensor", "Ñ", 1).getFirst().has("end"))
                .isFalse();

        topics.send(List.of(record(Topic.RAW, "g5", 1, CONTEXT, "sensor Ñ; " + now + "; Temperatura; 20")));
        assertThat(topics.awaitValues(Topic.ALARMS, "told", "end", 1)
                        .getFirst()
                        .path("end")
                        .toString())
                .isEqualTo("{\"time\":\"" + now + "\",\"reason\":\"recovered\"}");

        given().post("/api/alarms/test").then().statusCode(409).body(containsString("no webhook is set"));
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(given().get("/q/metrics").asString())
                        .contains(
                                "sensorline_alarms_active{rule=\"overheating\"} 0.0", "sensorline_notifier_active 1.0")
                        .containsPattern("sensorline_delay_seconds_count\\{lane=\"express\"} [1-9]")
                        .containsPattern("sensorline_delay_seconds_count\\{lane=\"ordinary\"} [1-9]"));
    }

    @Test
    void aPoisonBatchIsOneRejectAndTheLoopGoesOn() throws Exception {
        ProducerRecord<String, byte[]> poison = record(Topic.RAW, "g3", 2, CONTEXT, line("A", "19:19", 2));
        poison.value()[poison.value().length - 8] ^= 1;
        topics.send(List.of(
                record(Topic.RAW, "g3", 1, CONTEXT, line("A", "19:18", 1)),
                poison,
                record(Topic.RAW, "g3", 3, CONTEXT, line("A", "19:20", 3))));

        assertThat(topics.awaitValues(Topic.READINGS, "gateway", "g3", 2))
                .extracting(value -> value.findValue("value").asInt())
                .containsExactly(1, 3);
        JsonNode reject = topics.awaitValues(Topic.REJECTED, "gateway", "g3", 1).getFirst();
        assertThat(reject.path("cause").asText()).startsWith("batch: its bytes are damaged");
        assertThat(reject.path("base64").binaryValue()).isEqualTo(poison.value());
    }

    @Test
    void aRecordWithoutHeadersIsReadAsPlainLines() throws Exception {
        ProducerRecord<String, byte[]> plain = new ProducerRecord<>(
                Topic.RAW.topicName(), "kcat", line("A", "19:18", 25).strip().getBytes(UTF_8));
        topics.send(List.of(plain, plain));

        assertThat(topics.awaitValues(Topic.READINGS, "gateway", "kcat", 2))
                .extracting(value -> value.findValue("time").asText())
                .containsExactly("2017-05-07T17:18:00Z", "2017-05-07T17:18:00Z");
    }

    @Test
    void aFencedProducerIsReplacedAndItsResendStateSurvives() throws Exception {
        topics.send(List.of(record(Topic.RAW, "g4", 1, CONTEXT, line("A", "19:18", 1))));
        topics.awaitValues(Topic.READINGS, "gateway", "g4", 1);
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", bootstrap))) {
            admin.fenceProducers(List.of("sensorline-router-tested")).all().get();
        }

        topics.send(List.of(
                record(Topic.RAW, "g4", 1, CONTEXT, line("A", "19:18", 1)),
                record(Topic.RAW, "g4", 2, CONTEXT, line("A", "19:19", 2))));

        assertThat(topics.awaitValues(Topic.READINGS, "gateway", "g4", 2))
                .extracting(value -> value.findValue("value").asInt())
                .containsExactly(1, 2);
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> given().get("/q/health").then().statusCode(200));
        given().get("/q/metrics").then().body(containsString("sensorline_router_batches_resent_total"));
    }
}
