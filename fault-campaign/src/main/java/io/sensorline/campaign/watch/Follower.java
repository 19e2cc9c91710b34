package io.sensorline.campaign.watch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.campaign.rig.Keys;
import io.sensorline.campaign.rig.Repeater;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.LogTruncationException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * Reads the committed records of some topics as they come. To read them afterwards would not do: brokers that are short
 * of disk trim what the product has read.
 */
final class Follower implements AutoCloseable {
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Map<String, Consumer<JsonNode>> readers;
    private final Consumer<String> problems;
    private final Map<TopicPartition, Long> positions = new ConcurrentHashMap<>();
    private final Repeater thread;

    Follower(Keys keys, Map<String, Consumer<JsonNode>> readers, Consumer<String> problems) {
        this.readers = readers;
        this.problems = problems;
        Map<String, Object> settings = Clients.settings(keys);
        settings.put("isolation.level", "read_committed");
        settings.put("auto.offset.reset", "none");
        settings.put("fetch.max.wait.ms", 200);
        consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        List<TopicPartition> partitions = readers.keySet().stream()
                .flatMap(topic -> consumer.partitionsFor(topic).stream())
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
        consumer.assign(partitions);
        partitions.forEach(partition -> consumer.seek(partition, 0));
        partitions.forEach(partition -> positions.put(partition, 0L));
        thread = new Repeater("follower of " + readers.keySet(), this::step);
    }

    /** The offset of the next record to be read, for each partition. */
    Map<TopicPartition, Long> positions() {
        thread.check();
        return Map.copyOf(positions);
    }

    private void step() {
        try {
            var records = consumer.poll(Duration.ofMillis(200));
            records.forEach(
                    record -> requireNonNull(readers.get(record.topic())).accept(Json.read(record.value())));
            records.nextOffsets().forEach((partition, next) -> positions.put(partition, next.offset()));
        } catch (LogTruncationException e) {
            problems.accept("records that had been read are gone: " + e.getMessage());
            e.offsetOutOfRangePartitions().keySet().forEach(partition -> resume(partition, e.divergentOffsets()));
        } catch (OffsetOutOfRangeException e) {
            problems.accept("a topic no longer holds the judge's next offset: " + e.offsetOutOfRangePartitions());
            e.offsetOutOfRangePartitions().keySet().forEach(this::resumeInRange);
        }
    }

    private void resume(TopicPartition partition, Map<TopicPartition, OffsetAndMetadata> divergences) {
        OffsetAndMetadata divergence = divergences.get(partition);
        if (divergence == null) {
            resumeInRange(partition);
        } else {
            consumer.seek(partition, divergence);
        }
    }

    private void resumeInRange(TopicPartition partition) {
        long first =
                requireNonNull(consumer.beginningOffsets(List.of(partition)).get(partition));
        if (positions.getOrDefault(partition, 0L) < first) {
            consumer.seek(partition, first);
        } else {
            consumer.seekToEnd(List.of(partition));
        }
    }

    @Override
    public void close() {
        try (consumer) {
            thread.close();
        }
    }
}
