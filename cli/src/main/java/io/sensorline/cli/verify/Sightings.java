package io.sensorline.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** Which marked readings have been seen where, and when first. */
final class Sightings {
    static final List<Topic> TOPICS = List.of(Topic.EXPRESS, Topic.RAW, Topic.PRIORITY, Topic.READINGS);

    private record Sighting(Step step, String id) {}

    private final Map<Sighting, Long> nanos = new HashMap<>();
    private final ReadingsReader reader = new ReadingsReader();

    void add(Step step, String id) {
        nanos.putIfAbsent(new Sighting(step, id), System.nanoTime());
    }

    /** When the last of the mark's readings that must pass this step did so, if all have. */
    OptionalLong passed(Step step, long mark) {
        List<Long> times = step.lanes.stream()
                .map(lane -> nanos.get(new Sighting(step, Marker.id(lane.word(), Long.toString(mark)))))
                .toList();
        return times.contains(null) ? OptionalLong.empty() : OptionalLong.of(Collections.max(times));
    }

    void take(List<ConsumerRecord<byte[], byte[]>> records) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            try {
                take(record);
            } catch (IOException | RuntimeException foreign) {
                // Anybody may write to a topic. What cannot be read is none of ours.
            }
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record) throws IOException {
        Header envelope = record.headers().lastHeader(Envelope.HEADER);
        String key = record.key() == null ? "" : new String(record.key(), UTF_8);
        if (envelope != null) {
            takeBatch(record, Json.read(envelope.value(), Envelope.class));
        } else if (record.topic().equals(Topic.PRIORITY.topicName()) && key.equals(Marker.SENSOR)) {
            PriorityRecord urgent = Json.read(record.value(), PriorityRecord.class);
            add(Step.PRIORITY, Marker.id(urgent.metric(), urgent.value()));
        } else if (record.topic().equals(Topic.READINGS.topicName()) && key.startsWith(Marker.SENSOR + "@")) {
            reader.read(record.value()).forEach(marked -> add(Step.READINGS, marked));
        }
    }

    private void takeBatch(ConsumerRecord<byte[], byte[]> record, Envelope envelope) {
        Context context = envelope.context();
        if (context.source().equals(Marker.SOURCE)) {
            Step step = record.topic().equals(Topic.EXPRESS.topicName()) ? Step.EXPRESS : Step.ORDINARY;
            Rows.read(
                    Compression.expand(record.value(), envelope.size()),
                    context,
                    RepeatedHour.settledAs(context.fold()),
                    row -> row.readings().forEach(marked -> add(step, marked)));
        }
    }

    private void add(Step step, Reading marked) {
        add(step, Marker.id(marked.metric(), marked.value()));
    }
}
