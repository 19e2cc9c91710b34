package io.sensorline.router.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import io.sensorline.router.Batches;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchRouterTest {
    private final BatchRouter router = new BatchRouter(SettingsFile.parse("", Map.of()));
    private final Map<Topic, List<JsonNode>> sent = new EnumMap<>(Topic.class);

    @Test
    void onlyVerifyMayUseItsSensorWhichTheArchiveLeavesOut() {
        String line = Batches.line(Marker.SENSOR, "19:18", 2);

        route(Batches.CONTEXT, line);
        assertThat(sent).containsOnlyKeys(Topic.REJECTED, Topic.METADATA);

        route(Context.lines(Marker.SOURCE, ZoneOffset.UTC, DateOrder.DMY, true), line);
        assertThat(sent.get(Topic.READINGS)).hasSize(1);
        assertThat(sent.get(Topic.PRIORITY).getFirst().path("rule").asText()).isEqualTo("verify");
    }

    @Test
    void metadataOfManySensorsIsSplitAndItsCountsStillAddUp() {
        route(
                Batches.CONTEXT,
                IntStream.range(0, 15_000)
                        .mapToObj(n -> Batches.line("S" + n, "19:18", 1))
                        .collect(Collectors.joining()));

        List<JsonNode> parts = sent.get(Topic.METADATA);
        assertThat(parts).hasSizeGreaterThan(1);
        assertThat(parts.stream().mapToInt(part -> part.path("parsed").asInt()).sum())
                .isEqualTo(15_000);
        assertThat(parts.stream().mapToInt(part -> part.path("sensors").size()).sum())
                .isEqualTo(15_000);
    }

    @ParameterizedTest
    @CsvSource({"120,1", "1,8"})
    void aHugeLineIsOneRejectWithEveryByte(int letter, int records) {
        String line = Character.toString(letter).repeat(640 * 1024);

        route(Batches.CONTEXT, line + "\n");

        assertThat(sent.get(Topic.REJECTED))
                .hasSize(records)
                .filteredOn(part -> !part.path("continued").asBoolean())
                .hasSize(1);
        assertThat(sent.get(Topic.REJECTED).stream()
                        .map(part -> part.path("text").asText())
                        .collect(Collectors.joining()))
                .isEqualTo(line);
        assertThat(sent.get(Topic.METADATA).getFirst().path("rejected").asInt()).isOne();
    }

    @Test
    void partOfALineIsNeverReadAsAReading() {
        route(
                Batches.CONTEXT.with(null, Context.Fragment.UNFINISHED),
                Batches.line("A", "19:18", 2).strip());

        assertThat(sent).doesNotContainKey(Topic.READINGS);
        assertThat(sent.get(Topic.REJECTED).getFirst().path("cause").asText()).contains("expected a line end");
    }

    @Test
    void simulatedReadingsDoNotEnterARealInstallation() {
        route(Context.lines(Context.SIMULATED, ZoneOffset.UTC), Batches.line("A", "19:18", 2));

        assertThat(sent).containsOnlyKeys(Topic.REJECTED, Topic.METADATA);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "{}", "[1]", "{\"version\":1,\"id\":{\"run\":\"a\",\"sequence\":1}}"})
    void aHeaderThatCannotBeReadRejectsItsBatchWhole(String header) {
        ConsumerRecord<byte[], byte[]> record =
                new ConsumerRecord<>("sensorline.raw", 0, 7, null, "bytes".getBytes(UTF_8));
        record.headers().add(Envelope.HEADER, header.getBytes(UTF_8));

        router.route(router.open(record), this::keep, this::keep);

        assertThat(sent.get(Topic.REJECTED))
                .extracting(reject -> reject.path("text").asText())
                .containsExactly("bytes");
    }

    private void route(Context context, String lines) {
        ProducerRecord<String, byte[]> batch = Batches.record(Topic.RAW, "rpi1", 1, context, lines);
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>(batch.topic(), 0, 0, null, batch.value());
        batch.headers().forEach(record.headers()::add);
        router.route(router.open(record), this::keep, this::keep);
    }

    private void keep(Topic topic, String key, byte[] value) {
        assertThat(value.length).isLessThanOrEqualTo(Topic.MAX_RECORD_BYTES);
        sent.computeIfAbsent(topic, _ -> new ArrayList<>()).add(Topics.json(value));
    }
}
