package io.sensorline.router.transaction;

import io.sensorline.core.topics.Stamp;
import io.sensorline.core.topics.Topic;
import io.sensorline.router.resends.Resends;
import io.sensorline.router.route.BatchRouter;
import io.sensorline.router.route.Output;
import io.sensorline.router.route.RawBatch;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Poll;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Routes polled batches, each exactly once. It never rewinds the channel: after a failure it finds out whether the
 * commit went through, and is given the same polls again. Polls from another generation are dropped, since each
 * rebalance restarts the channel from the committed offsets.
 */
public final class Transactions {
    /** No batch is added to a transaction after so long, which keeps it far inside its timeout on any machine. */
    private static final long MAX_MILLIS = 1000;

    /** In lines, of which each record that is sent is worth several. Readers get nothing of it until it ends. */
    private static final int MAX_WORK = 640_000;

    private static final int RECORD_WORK = 6;
    private static final int MAX_BATCHES = 1000;

    private final BatchRouter router;
    private final Ledger ledger;
    private final Rush rush;
    private final LongSupplier clock;
    private final Consumer<Counts> onCommit;
    private final Map<TopicPartition, Long> next = new HashMap<>();
    /** Offsets whose commit was asked for, and not confirmed. */
    private final Map<TopicPartition, Long> inDoubt = new HashMap<>();

    private @Nullable Ownership ownership;
    private @Nullable Resends resends;

    /** What one transaction held. */
    public static final class Counts {
        public int batches;
        public int resent;
        public int parsed;
        public int rejected;
        /** When each batch of the ordinary lane reached its gateway. */
        public final List<Instant> arrivals = new ArrayList<>();

        private int work;

        private Output weighing(Output output) {
            return (topic, key, value) -> {
                work += RECORD_WORK;
                output.send(topic, key, value);
            };
        }

        private boolean isFull() {
            return work >= MAX_WORK || batches + resent >= MAX_BATCHES;
        }
    }

    /** The clock gives monotonic milliseconds. */
    public Transactions(BatchRouter router, Ledger ledger, Rush rush, LongSupplier clock, Consumer<Counts> onCommit) {
        this.router = router;
        this.ledger = ledger;
        this.rush = rush;
        this.clock = clock;
        this.onCommit = onCommit;
    }

    /** Commits one transaction at most, and returns how many of the polls, from the first, are now done with. */
    public int commitSome(Ownership owned, List<Poll> polls) throws InterruptedException {
        try {
            commit(recover(owned), owned, polls);
        } catch (RuntimeException e) {
            resends = null;
            ledger.close();
            throw e;
        }
        return (int) polls.stream()
                .takeWhile(poll -> due(poll, owned, next).isEmpty())
                .count();
    }

    private Resends recover(Ownership owned) throws InterruptedException {
        ledger.open();
        if (!owned.equals(ownership)) {
            resends = null;
            inDoubt.clear();
            next.clear();
            next.putAll(owned.start());
            ownership = owned;
        }
        if (!inDoubt.isEmpty()) {
            if (ledger.committed(inDoubt.keySet()).equals(inDoubt)) {
                next.putAll(inDoubt);
            }
            inDoubt.clear();
        }
        if (resends == null) {
            resends = new Resends(ledger.resends());
        }
        return resends;
    }

    private void commit(Resends seen, Ownership owned, List<Poll> polls) {
        Map<TopicPartition, Long> reached = new HashMap<>(next);
        Map<TopicPartition, OffsetAndMetadata> moved = new HashMap<>();
        Counts counts = new Counts();
        long deadline = clock.getAsLong() + MAX_MILLIS;
        for (Poll poll : polls) {
            for (ConsumerRecord<byte[], byte[]> record : due(poll, owned, reached)) {
                if (counts.isFull() || (counts.batches > 0 && clock.getAsLong() > deadline)) {
                    break;
                }
                if (counts.batches + counts.resent == 0) {
                    ledger.begin();
                }
                route(record, seen, counts);
                reached.put(Poll.partitionOf(record), record.offset() + 1);
                moved.put(Poll.partitionOf(record), Stamp.past(record));
            }
        }
        if (moved.isEmpty()) {
            return;
        }
        seen.sendChanges(ledger);
        rush.awaitSent();
        inDoubt.putAll(Commits.offsets(moved));
        ledger.commit(moved, owned.group());
        inDoubt.clear();
        next.putAll(reached);
        onCommit.accept(counts);
    }

    private void route(ConsumerRecord<byte[], byte[]> record, Resends seen, Counts counts) {
        RawBatch batch = router.open(record);
        if (batch.sealed() && !seen.isFirst(Poll.partitionOf(record), batch.envelope())) {
            counts.resent++;
            return;
        }
        BatchRouter.Routed routed = router.route(batch, counts.weighing(rush), counts.weighing(ledger));
        counts.batches++;
        if (record.topic().equals(Topic.RAW.topicName())) {
            counts.arrivals.add(batch.envelope().arrival());
        }
        counts.work += routed.parsed();
        counts.parsed += routed.parsed();
        counts.rejected += routed.rejected();
    }

    private static List<ConsumerRecord<byte[], byte[]>> due(
            Poll poll, Ownership owned, Map<TopicPartition, Long> from) {
        if (poll.generation() != owned.group().generationId()) {
            return List.of();
        }
        return poll.records().stream()
                .filter(record -> record.offset() >= from.getOrDefault(Poll.partitionOf(record), Long.MAX_VALUE))
                .toList();
    }
}
