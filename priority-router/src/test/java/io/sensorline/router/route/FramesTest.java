package io.sensorline.router.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Topics;
import io.sensorline.router.Batches;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

/** Batches of several frames. */
class FramesTest {
    private final BatchRouter router = new BatchRouter(
            SettingsFile.parse("sensorline: { rules: { hot: { metric: Temperatura, above: 45 } } }", Map.of()));
    private final Map<Topic, List<JsonNode>> sent = new EnumMap<>(Topic.class);
    private final List<String> keys = new ArrayList<>();

    @Test
    void aKeyHasOneRecordHoweverItsLinesAreSpread() {
        route(
                _ -> {},
                Batches.line("A", "19:18", 1) + Batches.line("B", "19:18", 2) + Batches.line("A", "20:18", 3),
                Batches.line("A", "19:05", 4) + Batches.line("B", "19:30", 5));

        assertThat(keys).containsExactly("A@2017-05-07T17:00:00Z", "A@2017-05-07T18:00:00Z", "B@2017-05-07T17:00:00Z");
        assertThat(values()).containsExactly(List.of("1", "4"), List.of("3"), List.of("2", "5"));
        assertThat(sent.get(Topic.METADATA).get(0).at("/sensors/0").toString()).isEqualTo("""
                {"sensor":"A","count":3,"firstTime":"2017-05-07T17:05:00Z","lastTime":"2017-05-07T18:18:00Z",\
                "latest":[{"metric":"Temperatura","time":"2017-05-07T18:18:00Z","value":3}]}""");
    }

    @Test
    void aBatchKeepsNothingOfTheOneBefore() {
        route(_ -> {}, Batches.line("A", "19:18", 1) + Batches.line("B", "19:18", 2), Batches.line("A", "19:19", 3));
        sent.clear();

        route(_ -> {}, Batches.line("C", "19:20", 4), Batches.line("A", "19:21", 5));

        assertThat(values()).containsExactly(List.of("4"), List.of("5"));
        assertThat(sent.get(Topic.METADATA).get(0).findValuesAsText("sensor")).containsExactly("C", "A");
    }

    @Test
    void equalFramesGiveDistinctIdsAndPlaces() {
        String frame = "nonsense\n" + Batches.line("A", "19:18", 50);

        route(_ -> {}, frame, frame);

        assertThat(sent.get(Topic.PRIORITY))
                .extracting(urgent -> urgent.path("id"))
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(sent.get(Topic.REJECTED))
                .extracting(reject -> reject.path("offset").asInt() + " "
                        + reject.path("text").asText())
                .containsExactly("0 nonsense", frame.length() + " nonsense");
    }

    @Test
    void damageCostsOnlyItsFrameWhoseBytesAreKept() {
        List<byte[]> damaged = new ArrayList<>();

        route(
                frames -> {
                    frames.get(1)[20] ^= 1;
                    damaged.add(frames.get(1));
                },
                Batches.line("A", "19:18", 1),
                Batches.line("A", "19:18", 2),
                Batches.line("A", "19:18", 3));

        assertThat(values()).containsExactly(List.of("1", "3"));
        assertThat(sent.get(Topic.REJECTED))
                .extracting(reject ->
                        Base64.getDecoder().decode(reject.path("base64").asText()))
                .containsExactly(damaged.get(0));
    }

    @Test
    void aRecordThatItsFramesDoNotMakeUpIsRejectedWhole() {
        route(frames -> frames.add(new byte[1]), Batches.line("A", "19:18", 1), Batches.line("A", "19:18", 2));

        assertThat(sent).containsOnlyKeys(Topic.REJECTED, Topic.METADATA);
        assertThat(sent.get(Topic.REJECTED).get(0).path("cause").asText()).contains("do not make up the record");
    }

    private List<List<String>> values() {
        return sent.get(Topic.READINGS).stream()
                .map(record -> record.findValuesAsText("value"))
                .toList();
    }

    private void route(Consumer<List<byte[]>> mishap, String... texts) {
        List<byte[]> compressed = new ArrayList<>();
        List<String> frames = new ArrayList<>();
        for (String text : texts) {
            compressed.add(Compression.compress(text.getBytes(UTF_8)));
            frames.add(
                    "{\"size\":%d,\"compressed\":%d}".formatted(text.length(), compressed.get(frames.size()).length));
        }
        mishap.accept(compressed);
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        compressed.forEach(value::writeBytes);
        // As release 0.4.0 writes it.
        String envelope = """
                {"version":3,"id":{"run":"run","sequence":1},"previous":0,\
                "device":{"gateway":"rpi1","deviceType":"Pi 3","firmware":"sensorline-0.4.0"},\
                "context":{"source":"http","format":"lines","zone":"Europe/Madrid","dateOrder":"dmy","urgent":false},\
                "arrival":"2027-01-02T12:00:00Z","size":%d,"frames":[%s]}""".formatted(String.join("", texts).length(), String.join(",", frames));
        ConsumerRecord<byte[], byte[]> record =
                new ConsumerRecord<>(Topic.RAW.topicName(), 0, 0, null, value.toByteArray());
        record.headers().add(Envelope.HEADER, envelope.getBytes(UTF_8));
        router.route(router.open(record), this::keep, this::keep);
    }

    private void keep(Topic topic, String key, byte[] value) {
        if (topic == Topic.READINGS) {
            keys.add(key);
        }
        sent.computeIfAbsent(topic, _ -> new ArrayList<>()).add(Topics.json(value));
    }
}
