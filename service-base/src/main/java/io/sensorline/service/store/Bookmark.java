package io.sensorline.service.store;

import io.sensorline.service.kafka.Poll;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * How far a store has got in its topic.
 *
 * @param topicId tells the topic from a later one of the same name; empty in a new store
 * @param next the offset to read next, by partition
 */
public record Bookmark(String topicId, Map<Integer, Long> next) {
    public static final Bookmark NONE = new Bookmark("", Map.of());

    public Bookmark {
        next = Map.copyOf(next);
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
        records.forEach(record -> reached.put(record.partition(), record.offset() + 1));
        return new Bookmark(topicId, reached);
    }
}
