package io.sensorline.router;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Envelope;
import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.records.RejectedRecord;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.time.TimeWriter;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Stored;
import io.sensorline.router.resends.Resends;
import io.sensorline.router.route.BatchRouter;
import io.sensorline.router.route.Output;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The records that earlier versions have left in the topics. */
class StoredRecordsTest {
    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void batchesAreRoutedToTheReadingsThatTheyHeld(Stored stored) throws IOException {
        Map<Topic, List<byte[]>> ordinary = route(stored.record(Topic.RAW));
        Map<Topic, List<byte[]>> express = route(stored.record(Topic.EXPRESS));

        assertThat(ordinary.get(Topic.READINGS))
                .flatMap(StoredRecordsTest::readings)
                .containsExactlyInAnyOrder(
                        "A87 2017-05-07T17:18:00Z Temperatura 25",
                        "A87 2017-05-07T17:19:30Z Presión 1013.20",
                        "A62 2017-05-07T18:00:00Z Humedad 100");
        assertThat(ordinary.get(Topic.REJECTED)).hasSize(1);
        assertThat(express.get(Topic.READINGS))
                .flatMap(StoredRecordsTest::readings)
                .singleElement()
                .asString()
                .matches("B1 \\S+ Temperatura 50");
    }

    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void theResendStateKnowsItsBatchAgain(Stored stored) throws IOException {
        ConsumerRecord<byte[], byte[]> state = stored.record(Topic.RESENDS);
        byte[] header =
                stored.record(Topic.RAW).headers().lastHeader(Envelope.HEADER).value();

        Resends resends = new Resends(Map.of(new String(state.key(), UTF_8), state.value()));

        assertThat(resends.isFirst(new TopicPartition(Topic.RAW.topicName(), 0), Json.read(header, Envelope.class)))
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void whatTheRouterWroteIsRead(Stored stored) throws IOException {
        assertThat(readings(stored.record(Topic.READINGS).value()))
                .containsExactly("A87 2017-05-07T17:18:00Z Temperatura 25", "A87 2017-05-07T17:19:30Z Presión 1013.20");
        assertThat(MetadataRecord.read(stored.record(Topic.METADATA).value()))
                .returns("rpi1", MetadataRecord::gateway)
                .returns(3, MetadataRecord::parsed)
                .returns(1, MetadataRecord::rejected);
        assertThat(Json.read(stored.record(Topic.PRIORITY).value(), PriorityRecord.class))
                .returns("overheating", PriorityRecord::rule)
                .returns("50", PriorityRecord::value);
        assertThat(Json.read(stored.record(Topic.REJECTED).value(), RejectedRecord.class))
                .returns("sensor A62; 31/02/2017 20:00; Humedad; 1", RejectedRecord::text)
                .returns(ZoneId.of("Europe/Madrid"), reject -> reject.context().zone());
        assertThat(AlarmRecord.read(stored.record(Topic.ALARMS).value()))
                .returns("B1", AlarmRecord::sensor)
                .returns(true, AlarmRecord::isActive);
    }

    private static Map<Topic, List<byte[]>> route(ConsumerRecord<byte[], byte[]> batch) {
        Map<Topic, List<byte[]>> sent = new EnumMap<>(Topic.class);
        Output output = (topic, _, value) ->
                sent.computeIfAbsent(topic, _ -> new ArrayList<>()).add(value);
        BatchRouter router = new BatchRouter(SettingsFile.parse("", Map.of()));
        router.route(router.open(batch), output, output);
        return sent;
    }

    private static List<String> readings(byte[] value) throws IOException {
        return new ReadingsReader()
                .read(value).stream()
                        .map(one ->
                                String.join(" ", one.sensor(), TimeWriter.iso(one.time()), one.metric(), one.value()))
                        .toList();
    }
}
