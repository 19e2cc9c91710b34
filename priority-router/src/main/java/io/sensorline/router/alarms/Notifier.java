package io.sensorline.router.alarms;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import io.sensorline.router.transaction.KafkaLedger;
import io.sensorline.router.transaction.Ownership;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The loop that keeps the alarms, in the router that its group has given the partitions. In the others it stands by.
 * The polling thread tells it which it is.
 */
final class Notifier implements Worker, Assignments.Start {
    private static final Logger LOG = LoggerFactory.getLogger(Notifier.class);
    /** With no offsets yet, it takes in what came while it was starting, and not what an older release left. */
    private static final Duration FIRST_LOOK_BACK = Duration.ofMinutes(5);

    private final Inbox inbox;
    private final Supplier<KafkaConsumer<?, ?>> channel;
    private final Assignments assignments;
    private final Brokers brokers;
    private final KafkaLedger ledger;
    private final SavedAlarms outbox;
    private final Function<Collection<AlarmRecord>, Alarms> restore;

    private volatile @Nullable Ownership ownership;
    private @Nullable Ownership followed;
    private volatile @Nullable Watch watch;

    Notifier(
            Inbox inbox,
            Supplier<KafkaConsumer<?, ?>> channel,
            Assignments assignments,
            Brokers brokers,
            SavedAlarms outbox,
            Function<Collection<AlarmRecord>, Alarms> restore) {
        this.inbox = inbox;
        this.channel = channel;
        this.assignments = assignments;
        this.brokers = brokers;
        this.ledger = KafkaLedger.ofNotifier(brokers);
        this.outbox = outbox;
        this.restore = restore;
    }

    boolean isActive() {
        return watch != null;
    }

    @Override
    public int step() throws InterruptedException {
        List<Poll> polls = inbox.waiting();
        assignments.checkReading();
        // After the polls were taken, so that none of them is from a later generation.
        Ownership owned = requireNonNull(ownership);
        try {
            Watch current = follow(owned);
            Instant now = Instant.now();
            for (Poll poll : polls) {
                if (current != null && poll.generation() == owned.group().generationId()) {
                    poll.records().forEach(record -> current.read(record, now));
                }
            }
            inbox.remove(polls.size());
            if (current != null) {
                // Before the review too, which may wait for the brokers.
                current.save(now);
                current.review(now);
                current.save(now);
                current.steer();
            }
            return polls.size();
        } catch (KafkaException e) {
            ledger.close();
            throw new Holdup("cannot save the alarms", e);
        }
    }

    /** After a rebalance it starts again from what Kafka has, since another router may have had a turn. */
    private @Nullable Watch follow(Ownership owned) throws InterruptedException {
        if (owned.equals(followed)) {
            return watch;
        }
        if (owned.start().isEmpty()) {
            outbox.reset(List.of());
            watch = null;
            ledger.close();
        } else {
            // Fences the notifier before, and ends its transaction.
            ledger.close();
            ledger.open();
            watch = new Watch(restore.apply(stored()), owned.start(), outbox, new InKafka(owned));
        }
        followed = owned;
        return watch;
    }

    private List<AlarmRecord> stored() throws InterruptedException {
        List<AlarmRecord> stored = new ArrayList<>();
        ledger.newest(Topic.ALARMS).values().forEach(value -> {
            try {
                stored.add(AlarmRecord.read(value));
            } catch (IOException e) {
                LOG.warn("{} has a record that no router wrote, which is passed over", Topic.ALARMS.topicName());
            }
        });
        return stored;
    }

    @Override
    public Map<TopicPartition, Long> offsets(
            org.apache.kafka.clients.consumer.Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        Map<TopicPartition, Long> start = Commits.offsets(Commits.committed(consumer, partitions));
        long since = Instant.now().minus(FIRST_LOOK_BACK).toEpochMilli();
        Map<TopicPartition, OffsetAndTimestamp> recent = consumer.offsetsForTimes(partitions.stream()
                .filter(partition -> !start.containsKey(partition))
                .collect(Collectors.toMap(partition -> partition, _ -> since)));
        Map<TopicPartition, Long> oldest = consumer.beginningOffsets(partitions);
        consumer.endOffsets(partitions).forEach((partition, end) -> {
            OffsetAndTimestamp first = recent.get(partition);
            long wanted = start.getOrDefault(partition, first == null ? end : first.offset());
            // Trimming does not wait for this group, so what it takes is no gap.
            start.put(partition, Math.min(end, Math.max(oldest.getOrDefault(partition, 0L), wanted)));
        });
        ownership = new Ownership(consumer.groupMetadata(), start);
        return start;
    }

    @Override
    public void stop() {
        Watch current = watch;
        try {
            if (current != null) {
                // Its last receipts, so that a clean restart repeats nothing.
                current.save(Instant.now());
            }
        } catch (KafkaException | Holdup e) {
            LOG.warn("The last notifications may be sent again: {}", e.toString());
        } finally {
            ledger.close();
        }
    }

    private final class InKafka implements Watch.Store {
        private final Ownership owned;
        private final Valve valve;

        InKafka(Ownership owned) {
            this.owned = owned;
            valve = new Valve(channel, brokers, owned);
        }

        @Override
        public void openValues(Instant since) throws InterruptedException {
            valve.open(since);
        }

        @Override
        public void shutValues(boolean leaks) {
            valve.shut(leaks);
        }

        @Override
        public Map<TopicPartition, Long> priorityEnds() throws InterruptedException {
            Map<TopicPartition, OffsetSpec> wanted = owned.start().keySet().stream()
                    .filter(partition -> partition.topic().equals(Topic.PRIORITY.topicName()))
                    .collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest()));
            return brokers.ask(admin -> admin.listOffsets(wanted).all()).entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, end -> end.getValue().offset()));
        }

        @Override
        public void commit(Alarms.Changes changes, Map<TopicPartition, Long> offsets) {
            ledger.open();
            ledger.begin();
            changes.written().forEach(alarm -> ledger.send(Topic.ALARMS, alarm.id(), Json.write(alarm)));
            changes.forgotten().forEach(id -> ledger.send(Topic.ALARMS, id, null));
            ledger.commit(Commits.positions(offsets), owned.group());
        }
    }
}
