package io.sensorline.gateway;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;

/** What only a running gateway and a real broker can show of chips and clocks. */
@QuarkusTest
@QuarkusTestResource(TestKafka.class)
class ChipsAndClockTest {
    @Inject
    Config config;

    @Test
    void aBrokerThatIsTwoHoursBehindAGatewayRefusesNothing() throws Exception {
        Topics topics = new Topics(config.getValue("kafka.bootstrap.servers", String.class));
        ConsumerRecord<String, byte[]> sample = await().atMost(Topics.PATIENCE)
                .until(
                        () -> topics.read(Topic.RAW).stream()
                                .filter(ChipsAndClockTest::isSample)
                                .findFirst(),
                        Optional::isPresent)
                .get();
        long ahead = Instant.now().plus(Duration.ofHours(2)).toEpochMilli();

        topics.send(List.of(new ProducerRecord<>(sample.topic(), 0, ahead, "ahead", sample.value(), sample.headers())));

        assertThat(topics.read(Topic.RAW))
                .filteredOn(record -> record.key().equals("ahead"))
                .singleElement()
                .matches(record -> record.timestamp() < ahead, "has the broker's time");
    }

    @Test
    void aScanSaysWhatIsWrongWithItsBusOrItsOptions() {
        given().get("/api/scan?bus=250")
                .then()
                .statusCode(200)
                .body("gateway", equalTo("rpi1"), "problem", containsString("no such bus"));
        given().get("/api/scan?bus=one").then().statusCode(400).body("error", containsString("bus: expected"));
        given().post("/api/scan?bus=250&multiplexer=0x20")
                .then()
                .statusCode(400)
                .body("error", containsString("multiplexer: expected"));
    }

    @Test
    void aMissingBusIsShownAndNothingIsHeld() {
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(given().get("/q/health/ready").asString())
                        .contains("sensor absent at /dev/i2c-250, address 0x76: there is no such bus"));
        assertThat(given().get("/q/metrics").asString())
                .contains(
                        "sensorline_gateway_chip_working{chip=\"bme280\",sensor=\"absent\"} 0.0",
                        "sensorline_gateway_clock_sure 1.0",
                        "sensorline_gateway_held_lines 0.0")
                .containsPattern("sensorline_spool_oldest_age_seconds\\{lane=\"ordinary\"} \\d");
    }

    private static boolean isSample(ConsumerRecord<String, byte[]> record) {
        return new String(record.headers().lastHeader(Envelope.HEADER).value(), UTF_8).contains(Context.SIMULATED);
    }
}
