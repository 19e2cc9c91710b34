package io.sensorline.router.alarms;

import io.sensorline.core.topics.Topic;
import io.sensorline.router.transaction.Ownership;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.loop.Holdup;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/**
 * Lets the metadata topic through to the notifier only while an alarm waits for a calm reading. The topic is as large as
 * all readings together, and most of the time none of it is wanted.
 */
final class Valve {
    /** The reading that ends an alarm may be the first to arrive, as when the fast loop fails over. */
    private static final Duration LOOK_BACK = Duration.ofSeconds(30);

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private enum Position {
        /** As a rebalance leaves it: open, at offsets that may be as old as the last alarm. */
        UNSET,
        OPEN,
        SHUT
    }

    private final Supplier<KafkaConsumer<?, ?>> channel;
    private final Brokers brokers;
    private final int generation;
    private final List<TopicPartition> partitions;
    private Position position = Position.UNSET;

    Valve(Supplier<KafkaConsumer<?, ?>> channel, Brokers brokers, Ownership owned) {
        this.channel = channel;
        this.brokers = brokers;
        generation = owned.group().generationId();
        partitions = owned.start().keySet().stream()
                .filter(partition -> partition.topic().equals(Topic.METADATA.topicName()))
                .toList();
    }

    /** Unless it is open already, passes over what came long before that time of the brokers' clock, and opens it. */
    void open(Instant since) throws InterruptedException {
        if (position == Position.OPEN) {
            return;
        }
        // The ends first, so that nothing that comes between the two questions is passed over.
        Map<TopicPartition, Long> starts = offsets(OffsetSpec.latest());
        starts.putAll(offsets(
                OffsetSpec.forTimestamp(Math.max(0, since.minus(LOOK_BACK).toEpochMilli()))));
        onPollingThread(consumer -> {
            starts.forEach((partition, start) -> {
                if (start > consumer.position(partition, PATIENCE)) {
                    consumer.seek(partition, start);
                }
            });
            consumer.resume(partitions);
        });
        position = Position.OPEN;
    }

    /** It leaks once the connector has held the channel back, since that then resumes every partition. */
    void shut(boolean leaks) {
        if (position != Position.SHUT || leaks) {
            position = Position.SHUT;
            onPollingThread(consumer -> consumer.pause(partitions));
        }
    }

    private Map<TopicPartition, Long> offsets(OffsetSpec which) throws InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted =
                partitions.stream().collect(Collectors.toMap(partition -> partition, _ -> which));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        brokers.ask(admin -> admin.listOffsets(wanted, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                        .all())
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        offsets.values().removeIf(offset -> offset < 0);
        return offsets;
    }

    private void onPollingThread(java.util.function.Consumer<Consumer<?, ?>> action) {
        try {
            channel.get()
                    .runOnPollingThread(consumer -> {
                        if (consumer.groupMetadata().generationId() == generation) {
                            action.accept(consumer);
                        }
                    })
                    .await()
                    .atMost(PATIENCE);
        } catch (RuntimeException e) {
            throw new Holdup("cannot steer its consumer", e);
        }
    }
}
