package io.sensorline.service.store;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.topics.Stamp;
import io.sensorline.service.kafka.Poll;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * How far a store has got in its topic.
 *
 * @param topicId tells the topic from a later one of the same name; empty in a new store
 * @param next the offset to read next, by partition
 * @param last of the record before that offset, where it is known
 */
public record Bookmark(String topicId, Map<Integer, Long> next, Map<Integer, Stamp> last) {
    public static final Bookmark NONE = new Bookmark("", Map.of(), Map.of());

    public Bookmark {
        next = Map.copyOf(next);
        last = Map.copyOf(requireNonNullElse(last, Map.of()));
    }

    /** The records that come after this bookmark, each once. */
    public List<ConsumerRecord<byte[], byte[]>> unread(List<Poll> polls) {
        Map<Integer, Long> reached = new HashMap<>(next);
        List<ConsumerRecord<byte[], byte[]>> unread = new ArrayList<>();
        for (Poll poll : polls) {
            for (ConsumerRecord<byte[], byte[]> record : poll.records()) {
                if (record.offset() >= reached.getOrDefault(record.partition(), 0L)) {
                    reached.put(record.partition(), record.offset() + 1);
                    unread.add(record);
                }
            }
        }
        return unread;
    }

    public Bookmark after(List<ConsumerRecord<byte[], byte[]>> records) {
        Map<Integer, Long> reached = new HashMap<>(next);
        Map<Integer, Stamp> stamps = new HashMap<>(last);
        for (int i = 0; i < records.size(); i++) {
            ConsumerRecord<byte[], byte[]> record = records.get(i);
            if (i + 1 == records.size() || records.get(i + 1).partition() != record.partition()) {
                reached.put(record.partition(), record.offset() + 1);
                stamps.put(record.partition(), Stamp.of(record));
            }
        }
        return new Bookmark(topicId, reached, stamps);
    }

    /** What to commit for the store's group. */
    Map<TopicPartition, OffsetAndMetadata> positions(String topic) {
        Map<TopicPartition, OffsetAndMetadata> positions = new HashMap<>();
        next.forEach((partition, offset) ->
                positions.put(new TopicPartition(topic, partition), Stamp.position(offset, last.get(partition))));
        return positions;
    }

    /** This bookmark with some partitions put at other offsets. */
    Bookmark movedTo(Map<TopicPartition, Long> offsets) {
        Map<Integer, Long> reached = new HashMap<>(next);
        Map<Integer, Stamp> stamps = new HashMap<>(last);
        offsets.forEach((partition, offset) -> {
            if (!offset.equals(reached.put(partition.partition(), offset))) {
                stamps.remove(partition.partition());
            }
        });
        return new Bookmark(topicId, reached, stamps);
    }
}
