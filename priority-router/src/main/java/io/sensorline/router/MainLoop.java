package io.sensorline.router;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.topics.Stamp;
import io.sensorline.router.transaction.Ledger;
import io.sensorline.router.transaction.Ownership;
import io.sensorline.router.transaction.Transactions;
import io.sensorline.service.Machine;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Gaps;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Feeds both raw topics through transactions. The polling thread tells it which partitions it owns. */
final class MainLoop implements Worker, Assignments.Start {
    private final Inbox inbox;
    private final Ledger ledger;
    private final Transactions transactions;
    private final Gathering gathering;
    private final Assignments assignments;
    private final Gaps gaps;
    private volatile @Nullable Ownership ownership;

    MainLoop(
            Inbox inbox,
            Ledger ledger,
            Transactions transactions,
            Gathering gathering,
            Assignments assignments,
            Gaps gaps) {
        this.gathering = gathering;
        this.inbox = inbox;
        this.ledger = ledger;
        this.transactions = transactions;
        this.assignments = assignments;
        this.gaps = gaps;
    }

    @Override
    public int step() throws InterruptedException {
        try {
            // First of all, since a transaction that a crash or a failure left open holds up every reader.
            ledger.open();
            List<Poll> polls = inbox.waiting();
            assignments.checkReading();
            if (!gathering.isDue(polls) && !polls.isEmpty()) {
                return 0;
            }
            long begun = Machine.monotonicMillis();
            // After the polls were taken, so that none of them is from a later generation.
            Ownership owned = requireNonNull(ownership);
            int done = transactions.commitSome(owned, polls);
            inbox.remove(done);
            if (!polls.isEmpty()) {
                gathering.committed(begun, done == polls.size());
            }
            return polls.size();
        } catch (KafkaException e) {
            throw new Holdup("a transaction failed, and is made again", e);
        }
    }

    @Override
    public long idleMillis() {
        long left = gathering.millisLeft();
        return left == 0 ? Worker.super.idleMillis() : Math.min(left, Worker.super.idleMillis());
    }

    @Override
    public Map<TopicPartition, Long> offsets(Consumer<?, ?> consumer, Collection<TopicPartition> partitions)
            throws InterruptedException {
        Map<TopicPartition, OffsetAndMetadata> committed = Commits.committed(consumer, partitions);
        Map<TopicPartition, Long> leftOff = Commits.offsets(committed);
        Map<TopicPartition, Long> start =
                gaps.resume(consumer, partitions, leftOff, partition -> Stamp.in(committed.get(partition)));
        Map<TopicPartition, Long> moved = new HashMap<>(start);
        moved.entrySet().removeAll(leftOff.entrySet());
        if (!moved.isEmpty()) {
            // A gap that was accepted stays accepted, even if no batch comes before the next start.
            consumer.commitSync(Commits.positions(moved));
        }
        ownership = new Ownership(consumer.groupMetadata(), start);
        return start;
    }

    @Override
    public void stop() {
        ledger.close();
    }
}
