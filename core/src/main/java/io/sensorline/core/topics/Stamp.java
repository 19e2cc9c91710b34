package io.sensorline.core.topics;

import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * When a record was appended, and under which leader. It tells the record from one that took its offset after the log
 * lost its end, as happens on disks that do not keep what they say they have synced.
 */
public record Stamp(long timestamp, int epoch) {
    private static final int VERSION = 1;

    /** The metadata of a committed offset. */
    record Committed(int version, Stamp last) {}

    public static Stamp of(ConsumerRecord<?, ?> record) {
        return new Stamp(record.timestamp(), record.leaderEpoch().orElse(Integer.MAX_VALUE));
    }

    /** The offset to commit once the record is dealt with. */
    public static OffsetAndMetadata past(ConsumerRecord<?, ?> record) {
        return position(record.offset() + 1, of(record));
    }

    /** An offset to commit, with the stamp of the record before it if that is known. */
    public static OffsetAndMetadata position(long next, @Nullable Stamp last) {
        return new OffsetAndMetadata(next, last == null ? "" : Json.text(new Committed(VERSION, last)));
    }

    /** Null if the offset was set, and not reached by reading. */
    public static @Nullable Stamp in(@Nullable OffsetAndMetadata offset) {
        if (offset == null || offset.metadata().isEmpty()) {
            return null;
        }
        Committed committed = Json.readOwn(offset.metadata(), Committed.class);
        NewerFormat.check("a committed offset", committed.version(), VERSION);
        return committed.last();
    }

    /** Whether the record that a group read last is gone, so that its offset says nothing of what the log holds now. */
    public static KafkaFuture<Boolean> isStale(Admin admin, TopicPartition partition, OffsetAndMetadata commit) {
        Stamp last = in(commit);
        return last == null ? KafkaFuture.completedFuture(false) : last.isGone(admin, partition, commit.offset());
    }

    /** Whether the log no longer has the stamped record just before {@code next}. */
    public KafkaFuture<Boolean> isGone(Admin admin, TopicPartition partition, long next) {
        return admin.listOffsets(Map.of(partition, OffsetSpec.forTimestamp(timestamp)))
                .partitionResult(partition)
                .thenApply(first -> goneFrom(first, next));
    }

    /**
     * A broker's clock may step back, so a later time proves nothing. A later leader does.
     *
     * @param first the log's first record that is at least as new as this stamp
     */
    boolean goneFrom(ListOffsetsResultInfo first, long next) {
        return first.offset() < 0
                || first.offset() >= next
                || first.leaderEpoch().orElse(-1) > epoch;
    }
}
