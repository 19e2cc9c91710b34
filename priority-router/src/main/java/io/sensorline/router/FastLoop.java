package io.sensorline.router;

import io.sensorline.core.topics.Stamp;
import io.sensorline.router.route.BatchRouter;
import io.sensorline.router.route.RawBatch;
import io.sensorline.router.transaction.Rush;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Worker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Copies the express topic's urgent readings to the priority topic. After a fault it repeats them, and never waits. */
final class FastLoop implements Worker {
    private final Inbox inbox;
    private final BatchRouter router;
    private final Rush rush;
    private final Commits commits;
    private final Assignments assignments;
    private final Delay delay;

    FastLoop(Inbox inbox, BatchRouter router, Rush rush, Commits commits, Assignments assignments, Delay delay) {
        this.delay = delay;
        this.assignments = assignments;
        this.inbox = inbox;
        this.router = router;
        this.rush = rush;
        this.commits = commits;
    }

    @Override
    public int step() {
        List<Poll> polls = inbox.waiting();
        assignments.checkReading();
        List<ConsumerRecord<byte[], byte[]>> records =
                polls.stream().flatMap(poll -> poll.records().stream()).toList();
        List<Instant> arrivals = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            RawBatch batch = router.open(record);
            router.rush(batch, rush);
            arrivals.add(batch.envelope().arrival());
        }
        rush.awaitSent();
        delay.since(arrivals);
        records.forEach(record -> commits.reached(Poll.partitionOf(record), Stamp.past(record)));
        inbox.remove(polls.size());
        commits.step();
        return polls.size();
    }

    @Override
    public void stop() {
        commits.stop();
    }
}
