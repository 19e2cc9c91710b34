package io.sensorline.service.kafka;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Stamp;
import io.sensorline.service.loop.Holdup;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.LogTruncationException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks that a topic still holds the offset where a consumer left off. A gap is never passed unasked. */
@Singleton
public final class Gaps {
    private static final Logger LOG = LoggerFactory.getLogger(Gaps.class);

    private final Brokers brokers;
    private final boolean accepted;
    private volatile int open;

    Gaps(Brokers brokers, Settings settings, MeterRegistry meters) {
        this.brokers = brokers;
        this.accepted = settings.acceptGaps();
        Gauge.builder("sensorline.topic.gaps", this, gaps -> gaps.open)
                .description("Partitions that no longer hold the place where this service left off")
                .register(meters);
    }

    /**
     * Where to read each partition from: where the consumer left off or, if it never read it, the oldest record.
     *
     * @param consumer is left at any position
     * @param lastRead tells a log that shrank and grew again
     */
    public Map<TopicPartition, Long> resume(
            Consumer<?, ?> consumer,
            Collection<TopicPartition> partitions,
            Map<TopicPartition, Long> leftOff,
            Function<TopicPartition, @Nullable Stamp> lastRead)
            throws InterruptedException {
        Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest());
        Map<TopicPartition, Long> ends = offsets(partitions, OffsetSpec.latest());
        Map<TopicPartition, Long> resume = new HashMap<>();
        List<String> gaps = new ArrayList<>();
        for (TopicPartition partition : partitions) {
            long start = requireNonNull(starts.get(partition));
            long end = requireNonNull(ends.get(partition));
            long next = leftOff.getOrDefault(partition, start);
            Stamp last = lastRead.apply(partition);
            boolean replaced =
                    last != null && next > start && brokers.ask(admin -> last.isGone(admin, partition, next));
            long same = replaced && accepted ? sameUntil(consumer, partition, next, requireNonNull(last)) : next;
            resume.put(partition, Math.max(start, Math.min(same, end)));
            if (next < start) {
                gaps.add(partition + " has lost the unread offsets " + next + " to " + (start - 1));
            } else if (next > end) {
                gaps.add(partition + " ends at offset " + end + ", and had been read up to " + next);
            } else if (replaced) {
                gaps.add(partition + " had been read up to offset " + next
                        + ", has lost its end since, and holds other records there");
            }
        }
        open = accepted ? 0 : gaps.size();
        if (open > 0) {
            throw new Holdup("GAP: " + String.join("; ", gaps)
                    + ". To go on without those records, start once with sensorline.accept-gaps set to true");
        }
        gaps.forEach(gap -> LOG.error("GAP, accepted by the settings: {}", gap));
        return resume;
    }

    /** The offset up to which the log is still the one that was read. Its leaders' epochs tell, whatever their clocks did. */
    private static long sameUntil(Consumer<?, ?> consumer, TopicPartition partition, long next, Stamp last) {
        // A consumer checks a position only if it knows the leader as it seeks, and has positions in all its
        // partitions.
        consumer.beginningOffsets(consumer.assignment()).forEach(consumer::seek);
        consumer.seek(partition, new OffsetAndMetadata(next, Optional.of(last.epoch()), ""));
        try {
            return consumer.position(partition) - 1;
        } catch (LogTruncationException e) {
            OffsetAndMetadata parting = e.divergentOffsets().get(partition);
            return parting == null ? next - 1 : parting.offset();
        }
    }

    /** The time before which these partitions, read from their oldest offsets, are not whole; empty if none was trimmed. */
    public Optional<Instant> trimmedUntil(Map<TopicPartition, Long> oldest) throws InterruptedException {
        Map<TopicPartition, OffsetSpec> trimmed = new HashMap<>();
        oldest.forEach((partition, offset) -> {
            if (offset > 0) {
                trimmed.put(partition, OffsetSpec.forTimestamp(0));
            }
        });
        return brokers.ask(admin -> admin.listOffsets(trimmed).all()).values().stream()
                .map(first -> first.timestamp() < 0 ? Instant.now() : Instant.ofEpochMilli(first.timestamp()))
                .max(Comparator.naturalOrder());
    }

    private Map<TopicPartition, Long> offsets(Collection<TopicPartition> partitions, OffsetSpec which)
            throws InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted = partitions.stream().collect(Collectors.toMap(p -> p, _ -> which));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        brokers.ask(admin -> admin.listOffsets(wanted).all())
                .forEach((partition, info) -> offsets.put(partition, info.offset()));
        return offsets;
    }
}
