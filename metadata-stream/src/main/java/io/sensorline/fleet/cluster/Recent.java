package io.sensorline.fleet.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Worker;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Keeps the alarms that hold and the latest rejects, from their topics. It commits nothing, and so holds up no trimming. */
@Singleton
@Default
@Identifier("recent")
public final class Recent implements KafkaConsumerRebalanceListener {
    private static final int REJECTS = 50;
    private static final int TEXT_CHARACTERS = 300;

    /** An alarm that holds, with its latest urgent reading. */
    public record Alarm(
            String rule, String sensor, String gateway, String metric, BigDecimal value, Instant time, Instant since) {}

    /** A rejected line, or the start of a long one. */
    public record Reject(Instant received, String gateway, String source, String field, String cause, String text) {}

    private final Map<String, Alarm> alarms = new ConcurrentHashMap<>();
    private volatile List<Reject> rejects = List.of();

    /** The newest first. */
    public List<Alarm> alarms() {
        return alarms.values().stream()
                .sorted(Comparator.comparing(Alarm::since).reversed().thenComparing(Alarm::sensor))
                .toList();
    }

    /** The newest first. */
    public List<Reject> rejects() {
        return rejects;
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        // It is read again from its start, and its compaction may have hidden an end meanwhile.
        alarms.clear();
        rejects = List.of();
        Map<TopicPartition, Long> starts = consumer.beginningOffsets(partitions);
        consumer.endOffsets(partitions).forEach((partition, end) -> {
            long start = starts.getOrDefault(partition, 0L);
            // Markers take offsets too.
            consumer.seek(partition, isAlarms(partition.topic()) ? start : Math.max(start, end - 2 * REJECTS));
        });
    }

    /** The loop that takes the channel's records. */
    public Worker worker(Inbox inbox) {
        return () -> {
            List<Poll> polls = inbox.waiting();
            if (!polls.isEmpty()) {
                take(polls.stream().flatMap(poll -> poll.records().stream()).toList());
                inbox.remove(polls.size());
            }
            return polls.size();
        };
    }

    private void take(List<ConsumerRecord<byte[], byte[]>> records) {
        records.stream().filter(record -> isAlarms(record.topic())).forEach(this::takeAlarm);
        // Of a flood, only those that will be shown are parsed.
        Stream<Reject> fresh = IntStream.range(0, records.size())
                .mapToObj(i -> records.get(records.size() - 1 - i))
                .filter(record -> !isAlarms(record.topic()))
                .limit(REJECTS)
                .flatMap(Recent::reject);
        rejects = Stream.concat(fresh, rejects.stream())
                .sorted(Comparator.comparing(Reject::received).reversed())
                .limit(REJECTS)
                .toList();
    }

    private void takeAlarm(ConsumerRecord<byte[], byte[]> record) {
        alarms.compute(
                new String(requireNonNullElse(record.key(), new byte[0]), UTF_8), (_, _) -> alarm(record.value()));
    }

    private static @Nullable Alarm alarm(byte @Nullable [] value) {
        try {
            AlarmRecord alarm = value == null ? null : AlarmRecord.read(value);
            return alarm == null || !alarm.isActive()
                    ? null
                    : new Alarm(
                            alarm.rule(),
                            alarm.sensor(),
                            alarm.gateway(),
                            alarm.metric(),
                            alarm.last().value(),
                            alarm.last().time(),
                            alarm.first().time());
        } catch (IOException foreign) {
            return null;
        }
    }

    private static Stream<Reject> reject(ConsumerRecord<byte[], byte[]> record) {
        try {
            JsonNode reject = Json.read(requireNonNullElse(record.value(), new byte[0]), JsonNode.class);
            return reject.path("continued").asBoolean()
                    ? Stream.empty()
                    : Stream.of(new Reject(
                            Instant.ofEpochMilli(record.timestamp()),
                            start(reject, "gateway"),
                            start(reject, "source"),
                            start(reject, "field"),
                            start(reject, "cause"),
                            start(reject, "text")));
        } catch (IOException foreign) {
            return Stream.empty();
        }
    }

    private static String start(JsonNode reject, String field) {
        String text = reject.path(field).asText();
        return text.length() <= TEXT_CHARACTERS ? text : text.substring(0, TEXT_CHARACTERS) + "…";
    }

    private static boolean isAlarms(String topic) {
        return topic.equals(Topic.ALARMS.topicName());
    }
}
