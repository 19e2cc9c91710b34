package io.sensorline.service.kafka;

import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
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

    /** The offset to commit once the record is dealt with, for a consumer that has nowhere else to keep the stamp. */
    public static OffsetAndMetadata past(ConsumerRecord<?, ?> record) {
        return new OffsetAndMetadata(record.offset() + 1, Json.text(new Committed(VERSION, of(record))));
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
