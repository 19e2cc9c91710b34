package io.sensorline.router.alarms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.Json;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.topics.Topic;
import io.sensorline.core.webhook.Notification;
import io.sensorline.router.route.BatchRouter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** A watch on a fake clock and store. A real batch router makes the records that it reads. */
final class Stage implements Watch.Store {
    static final Instant ZERO = Instant.parse("2027-01-02T12:00:00Z");
    private static final TopicPartition PRIORITY = new TopicPartition(Topic.PRIORITY.topicName(), 0);
    private static final TopicPartition METADATA = new TopicPartition(Topic.METADATA.topicName(), 0);

    final List<Notification> sent = new ArrayList<>();
    final List<Alarms.Outcome> outcomes = new ArrayList<>();
    final Map<String, byte[]> stored = new HashMap<>();
    SavedAlarms outbox;
    int commits;
    boolean commitsFail;
    boolean valuesOpen;

    private final Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> logs =
            Map.of(PRIORITY, new ArrayList<>(), METADATA, new ArrayList<>());
    private Map<TopicPartition, Long> committed = Map.of(PRIORITY, 0L, METADATA, 0L);
    private Map<TopicPartition, Long> position;
    private Settings settings;
    private BatchRouter router;
    private Watch watch;
    private boolean steered;
    private Instant now = ZERO;

    Stage(String rules) {
        restartWith(rules, "http://localhost/never-called");
    }

    void restartWith(String rules, String webhook) {
        settings = SettingsFile.parse(
                "sensorline: { zone: UTC, rules: { " + rules + " } }",
                Map.of("sensorline.alarms.webhook.url", webhook));
        router = new BatchRouter(settings);
        restart();
    }

    /** As after a kill: only what was committed is left. */
    void restart() {
        List<AlarmRecord> alarms = stored.values().stream()
                .map(value -> Json.readOwn(new String(value, UTF_8), AlarmRecord.class))
                .toList();
        outbox = new SavedAlarms(settings);
        position = new HashMap<>(committed);
        steered = false;
        valuesOpen = true;
        watch = new Watch(new Alarms(settings, alarms, outcomes::add), committed, outbox, this);
    }

    static String line(String sensor, long second, String metric, Object value) {
        return "sensor %s; %s; %s; %s\n".formatted(sensor, ZERO.plusSeconds(second), metric, value);
    }

    /** Puts one batch's records in the topics, unread. */
    void route(String lines) {
        router.route(
                router.open(record(Topic.RAW.topicName(), 0, lines.getBytes(UTF_8))),
                (topic, _, value) -> append(topic, value),
                (topic, _, value) -> append(topic, value));
    }

    void append(Topic topic, byte[] value) {
        List<ConsumerRecord<byte[], byte[]>> log = logs.get(new TopicPartition(topic.topicName(), 0));
        if (log != null) {
            log.add(record(topic.topicName(), log.size(), value));
        }
    }

    private ConsumerRecord<byte[], byte[]> record(String topic, long offset, byte[] value) {
        return new ConsumerRecord<>(
                topic,
                0,
                offset,
                now.toEpochMilli(),
                org.apache.kafka.common.record.TimestampType.LOG_APPEND_TIME,
                4,
                value.length,
                "rpi1".getBytes(UTF_8),
                value,
                new org.apache.kafka.common.header.internals.RecordHeaders(),
                Optional.empty());
    }

    void at(long second) {
        now = ZERO.plusSeconds(second);
    }

    /** One step of the notifier, which reads these topics to their ends. */
    void step(Topic... topics) throws InterruptedException {
        for (Topic topic : topics) {
            if (topic == Topic.METADATA && !valuesOpen) {
                continue;
            }
            TopicPartition partition = new TopicPartition(topic.topicName(), 0);
            logs.get(partition).stream().skip(position.get(partition)).forEach(record -> watch.read(record, now));
            position.put(partition, (long) logs.get(partition).size());
        }
        watch.review(now);
        watch.save(now);
        watch.steer();
    }

    void deliver() {
        List<Notification> due = outbox.due();
        sent.addAll(due);
        outbox.delivered(due);
        watch.save(now);
    }

    /** At that second, these lines arrive and all goes its way. Returns the events that the webhook got. */
    List<String> play(long second, String lines) throws InterruptedException {
        int before = sent.size();
        at(second);
        if (!lines.isEmpty()) {
            route(lines);
        }
        step(Topic.PRIORITY, Topic.METADATA);
        step(Topic.METADATA);
        deliver();
        return sent.stream().skip(before).map(Notification::event).toList();
    }

    @Override
    public Map<TopicPartition, Long> priorityEnds() {
        return Map.of(PRIORITY, (long) logs.get(PRIORITY).size());
    }

    @Override
    public void openValues(Instant since) {
        if (!valuesOpen || !steered) {
            long older = logs.get(METADATA).stream()
                    .filter(record -> record.timestamp() < since.toEpochMilli())
                    .count();
            position.merge(METADATA, older, Math::max);
        }
        valuesOpen = true;
        steered = true;
    }

    @Override
    public void shutValues(boolean leaks) {
        valuesOpen = false;
    }

    @Override
    public void commit(Alarms.Changes changes, Map<TopicPartition, Long> offsets) {
        if (commitsFail) {
            throw new KafkaException("refused");
        }
        commits++;
        changes.written().forEach(alarm -> stored.put(alarm.id(), Json.write(alarm)));
        changes.forgotten().forEach(stored::remove);
        committed = offsets;
    }
}
