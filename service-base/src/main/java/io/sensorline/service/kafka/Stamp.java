package io.sensorline.service.kafka;

import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * When a record was appended, and under which leader. It tells the record from one that took its offset after the log
 * lost its end, as happens on disks that do not keep what they say they have synced.
 */
public record Stamp(long timestamp, int epoch) {
    public static Stamp of(ConsumerRecord<?, ?> record) {
        return new Stamp(record.timestamp(), record.leaderEpoch().orElse(Integer.MAX_VALUE));
    }

    /**
     * Whether the log no longer has the stamped record just before {@code next}. A broker's clock may step back, so a
     * later time proves nothing. A later leader does.
     *
     * @param first the log's first record that is at least as new as this stamp
     */
    boolean goneFrom(ListOffsetsResultInfo first, long next) {
        return first.offset() < 0
                || first.offset() >= next
                || first.leaderEpoch().orElse(-1) > epoch;
    }
}
