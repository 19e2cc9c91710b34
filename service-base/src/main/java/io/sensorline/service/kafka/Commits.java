package io.sensorline.service.kafka;

import io.sensorline.service.Machine;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * Tells Kafka how far a channel's loop has got, which is what lag and trimming go by. It never makes the loop wait, and
 * commits twice a second at most, since each commit is a write to three cards. The loop's thread makes all calls.
 */
public final class Commits {
    private static final long INTERVAL_MILLIS = 500;

    private final KafkaClientService clients;
    private final String channel;
    private final Map<TopicPartition, OffsetAndMetadata> unsent = new HashMap<>();
    private CompletableFuture<Map<TopicPartition, OffsetAndMetadata>> inFlight =
            CompletableFuture.completedFuture(Map.of());
    private long sentAt = Machine.monotonicMillis() - INTERVAL_MILLIS;

    public Commits(KafkaClientService clients, String channel) {
        this.clients = clients;
        this.channel = channel;
    }

    /** The offsets as Kafka's clients take them. */
    public static Map<TopicPartition, OffsetAndMetadata> positions(Map<TopicPartition, Long> offsets) {
        Map<TopicPartition, OffsetAndMetadata> positions = new HashMap<>();
        offsets.forEach((partition, next) -> positions.put(partition, new OffsetAndMetadata(next)));
        return positions;
    }

    public static Map<TopicPartition, Long> offsets(Map<TopicPartition, OffsetAndMetadata> positions) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        positions.forEach((partition, position) -> offsets.put(partition, position.offset()));
        return offsets;
    }

    /** What the consumer's group has committed. It waits for any transaction that is moving those offsets. */
    public static Map<TopicPartition, OffsetAndMetadata> committed(
            Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> positions = new HashMap<>(consumer.committed(Set.copyOf(partitions)));
        positions.values().removeIf(Objects::isNull);
        return positions;
    }

    public void reached(TopicPartition partition, OffsetAndMetadata next) {
        unsent.put(partition, next);
    }

    /** Commits what is due. A commit that failed is made again. */
    public void step() {
        if (Machine.monotonicMillis() - sentAt >= INTERVAL_MILLIS) {
            send();
        }
    }

    /** A last commit, so that a clean restart repeats nothing. */
    public void stop() {
        settle();
        send();
        settle();
    }

    private void settle() {
        inFlight.copy().completeOnTimeout(Map.of(), 1, TimeUnit.SECONDS).join();
    }

    private void send() {
        if (!inFlight.isDone()) {
            return;
        }
        inFlight.join().forEach(unsent::remove);
        inFlight = CompletableFuture.completedFuture(Map.of());
        if (unsent.isEmpty()) {
            return;
        }
        Map<TopicPartition, OffsetAndMetadata> offsets = Map.copyOf(unsent);
        KafkaConsumer<Object, Object> consumer = clients.getConsumer(channel);
        sentAt = Machine.monotonicMillis();
        inFlight = consumer.getAssignments()
                .chain(owned -> {
                    // The partition's next owner commits for itself.
                    Map<TopicPartition, OffsetAndMetadata> ours = new HashMap<>(offsets);
                    ours.keySet().retainAll(owned);
                    return consumer.commitAsync(ours);
                })
                .replaceWith(offsets)
                .onFailure()
                .recoverWithItem(Map.of())
                .subscribeAsCompletionStage();
    }
}
