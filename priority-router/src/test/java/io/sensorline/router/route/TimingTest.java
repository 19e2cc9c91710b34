package io.sensorline.router.route;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Timing;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import io.sensorline.router.Batches;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.Test;

/** What becomes of readings that a gateway stamped while unsure of its clock. */
class TimingTest {
    private static final Instant RECEIVED = Instant.parse("2027-01-02T12:00:00Z");
    private static final String LINES = "sensor A; 01/01/1970 01:00:20; Temperatura; 50\n";

    private final BatchRouter router = new BatchRouter(
            SettingsFile.parse("sensorline: { rules: { hot: { metric: Temperatura, above: 45 } } }", Map.of()));
    private final Map<Topic, JsonNode> sent = new EnumMap<>(Topic.class);

    @Test
    void aProvisionalCopyIsUrgentWithABrokersTimeAndIsNotStored() {
        RawBatch batch = batch(Topic.EXPRESS, Timing.State.PROVISIONAL);

        router.rush(batch, this::keep);
        router.route(batch, this::keep, this::keep);

        assertThat(sent).containsOnlyKeys(Topic.PRIORITY, Topic.METADATA);
        assertThat(sent.get(Topic.PRIORITY).path("time").asText()).isEqualTo(RECEIVED.toString());
        assertThat(sent.get(Topic.PRIORITY).path("timeUnverified").asBoolean()).isTrue();
        assertThat(sent.get(Topic.METADATA).path("parsed").asInt()).isZero();
    }

    @Test
    void aRecoveredReadingIsStoredAndIsNotUrgentASecondTime() {
        router.route(batch(Topic.RAW, Timing.State.RECOVERED), this::keep, this::keep);

        assertThat(sent).containsOnlyKeys(Topic.READINGS, Topic.METADATA);
    }

    @Test
    void aLostTimeIsRejectedWithItsTextAndItsBoot() {
        router.route(batch(Topic.RAW, Timing.State.LOST), this::keep, this::keep);

        assertThat(sent).containsOnlyKeys(Topic.REJECTED, Topic.METADATA);
        JsonNode reject = sent.get(Topic.REJECTED);
        assertThat(reject.path("cause").asText()).startsWith("time: the gateway restarted before its clock was set");
        assertThat(reject.path("text").asText()).isEqualTo(LINES);
        assertThat(reject.at("/context/timing/boot").asText()).isEqualTo("b1");
    }

    private RawBatch batch(Topic topic, Timing.State state) {
        Context context = Batches.CONTEXT.withTiming(new Timing(state, "b1", null));
        ProducerRecord<String, byte[]> record = Batches.record(topic, "rpi1", 1, context, LINES);
        return router.open(new ConsumerRecord<>(
                record.topic(),
                0,
                0,
                RECEIVED.toEpochMilli(),
                TimestampType.LOG_APPEND_TIME,
                0,
                0,
                null,
                record.value(),
                record.headers(),
                Optional.empty()));
    }

    private void keep(Topic topic, String key, byte[] value) {
        assertThat(sent.put(topic, Topics.json(value))).isNull();
    }
}
