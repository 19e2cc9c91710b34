package io.sensorline.router.alarms;

import io.sensorline.core.topics.Topic;
import io.sensorline.service.kafka.Poll;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** One turn of one router as the notifier: from the alarms and offsets that it was given, until the next rebalance. */
final class Watch {
    private static final long REVIEW_MILLIS = 250;
    /** A checkpoint is a write to three cards. These two bound what the next notifier reads again. */
    private static final long CHECKPOINT_MILLIS = 600_000;

    private static final long CHECKPOINT_BYTES = 64 << 20;

    /** Kafka, as a watch needs it. */
    interface Store {
        /** Where the priority topic ends now. */
        Map<TopicPartition, Long> priorityEnds() throws InterruptedException;

        /** Has the metadata topic read, from about this time of the brokers' clock unless it is being read already. */
        void openValues(Instant since) throws InterruptedException;

        /** Has it left unread. Some of it has come since the last call, if it leaks. */
        void shutValues(boolean leaks);

        /** Writes both or neither, and neither if another router has taken over. */
        void commit(Alarms.Changes changes, Map<TopicPartition, Long> offsets);
    }

    /** Alarms that were due at this time may end once the priority topic has been read up to here. */
    private record Barrier(Instant time, Map<TopicPartition, Long> ends) {}

    private final Alarms alarms;
    private final LatestValues values;
    private final SavedAlarms outbox;
    private final Store store;
    private final Map<TopicPartition, Long> next;

    private Map<TopicPartition, Long> checkpoint;
    /** The first is due at once, since a group that has never committed starts from the present. */
    private long bytesSinceCheckpoint = CHECKPOINT_BYTES;

    private Instant checkpointedAt = Instant.EPOCH;
    private Instant reviewedAt = Instant.EPOCH;
    private boolean started;
    private boolean valuesCame;

    /** By the brokers' clock: when the values that alarms wait for began to come. */
    private Instant valuesSince;

    private @Nullable Barrier barrier;

    Watch(Alarms alarms, Map<TopicPartition, Long> start, SavedAlarms outbox, Store store) {
        this.alarms = alarms;
        this.values = new LatestValues(alarms);
        this.outbox = outbox;
        this.store = store;
        this.next = new HashMap<>(start);
        this.checkpoint = start;
        valuesSince = alarms.calmAwaitedSince().orElse(Instant.EPOCH).minus(Urgent.MAX_AHEAD);
        outbox.reset(alarms.all());
    }

    void read(ConsumerRecord<byte[], byte[]> record, Instant now) {
        if (record.topic().equals(Topic.PRIORITY.topicName())) {
            if (!alarms.awaitCalm()) {
                valuesSince = Instant.ofEpochMilli(record.timestamp());
            }
            started |= Urgent.of(record)
                    .map(reading -> alarms.urgent(reading, now))
                    .orElse(false);
        } else {
            values.add(record, now);
            valuesCame = true;
        }
        next.put(Poll.partitionOf(record), record.offset() + 1);
        bytesSinceCheckpoint += Math.max(0, record.serializedValueSize());
    }

    /** Ends the alarms whose time has come, but never while an unread urgent reading might prolong one. */
    void review(Instant now) throws InterruptedException {
        if (!hasPassed(REVIEW_MILLIS, reviewedAt, now)) {
            return;
        }
        reviewedAt = now;
        if (started) {
            values.readRecentAgain(now);
            started = false;
        }
        if (alarms.review(now) && barrier == null) {
            barrier = new Barrier(now, store.priorityEnds());
        }
        if (barrier != null && hasReached(barrier.ends())) {
            alarms.endDue(barrier.time());
            barrier = null;
        }
    }

    /** Has the latest values read while an alarm needs them, and only then. */
    void steer() throws InterruptedException {
        if (alarms.awaitCalm()) {
            store.openValues(valuesSince);
        } else {
            store.shutValues(valuesCame);
        }
        valuesCame = false;
    }

    /** Saves what cannot wait, and now and then everything. After a failure, the next call saves it. */
    void save(Instant now) {
        outbox.receipts().forEach(alarms::told);
        boolean whole = bytesSinceCheckpoint >= CHECKPOINT_BYTES
                || (bytesSinceCheckpoint > 0 && hasPassed(CHECKPOINT_MILLIS, checkpointedAt, now));
        if (!whole && !alarms.hasTurned()) {
            return;
        }
        Map<TopicPartition, Long> offsets = whole ? Map.copyOf(next) : checkpoint;
        alarms.save(whole, now, changes -> {
            store.commit(changes, offsets);
            outbox.saved(changes);
        });
        if (whole) {
            checkpoint = offsets;
            checkpointedAt = now;
            bytesSinceCheckpoint = 0;
        }
    }

    private boolean hasReached(Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream().allMatch(end -> next.getOrDefault(end.getKey(), 0L) >= end.getValue());
    }

    /** True too if the clock has been set back. */
    private static boolean hasPassed(long millis, Instant since, Instant now) {
        return Math.abs(now.toEpochMilli() - since.toEpochMilli()) >= millis;
    }
}
