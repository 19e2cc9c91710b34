package io.sensorline.router;

import io.sensorline.core.topics.Stamp;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The fast loop reads on from where its group stands, but reads all of a log that has lost its end. That takes a power
 * cut, so only a router that starts looks for it. One that takes over from a dead node must not wait for its broker.
 */
final class FastStart implements Assignments.Start {
    private final Brokers brokers;
    private boolean looked;

    FastStart(Brokers brokers) {
        this.brokers = brokers;
    }

    @Override
    public Map<TopicPartition, Long> offsets(Consumer<?, ?> consumer, Collection<TopicPartition> partitions)
            throws InterruptedException {
        if (looked) {
            return Map.of();
        }
        List<TopicPartition> stale = new ArrayList<>();
        for (Map.Entry<TopicPartition, OffsetAndMetadata> commit :
                Commits.committed(consumer, partitions).entrySet()) {
            if (brokers.ask(admin -> Stamp.isStale(admin, commit.getKey(), commit.getValue()))) {
                stale.add(commit.getKey());
            }
        }
        Map<TopicPartition, Long> oldest = consumer.beginningOffsets(stale);
        // At once, since another router may take these partitions over.
        consumer.commitSync(Commits.positions(oldest));
        looked = true;
        return oldest;
    }
}
