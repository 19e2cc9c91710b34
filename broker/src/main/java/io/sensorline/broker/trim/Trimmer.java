package io.sensorline.broker.trim;

import io.sensorline.broker.disk.Pressure;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.node.Replica;
import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.storage.internals.log.UnifiedLog;

/** Applies the {@link TrimRule} to the partitions that this node leads. Their followers do as the leader does. */
public final class Trimmer {
    private final KafkaNode node;
    private final Supplier<Admin> admin;
    private final Supplier<Pressure> pressure;
    private final Duration keep;
    private final AgesFile file;
    private Ages ages;
    private long agedUntilNanos = System.nanoTime();

    public Trimmer(Layout layout, KafkaNode node, Supplier<Admin> admin, Supplier<Pressure> pressure, Duration keep) {
        this.node = node;
        this.admin = admin;
        this.pressure = pressure;
        this.keep = keep;
        this.file = new AgesFile(layout.folder().resolve("ages.json"));
        this.ages = file.load();
    }

    public void step() throws ExecutionException, InterruptedException {
        Map<Replica, Topic> replicas = replicas();
        if (replicas.isEmpty()) {
            return;
        }
        age(replicas.keySet());
        Commits commits = new Commits(admin);
        Map<TopicPartition, RecordsToDelete> deletions = new HashMap<>();
        for (Map.Entry<Replica, Topic> entry : replicas.entrySet()) {
            Replica replica = entry.getKey();
            long limit = replica.leads() ? limit(entry.getValue(), replica.log(), commits) : 0;
            if (limit > replica.log().logStartOffset()) {
                deletions.put(replica.partition(), RecordsToDelete.beforeOffset(limit));
            }
        }
        if (!deletions.isEmpty()) {
            admin.get().deleteRecords(deletions).all().get();
        }
    }

    private Map<Replica, Topic> replicas() {
        Map<Replica, Topic> replicas = new HashMap<>();
        for (Topic topic : Topic.values()) {
            int count = topic.compacted() ? 0 : node.cluster().partitionCount(topic.topicName());
            for (int index = 0; index < count; index++) {
                node.replica(new TopicPartition(topic.topicName(), index))
                        .ifPresent(replica -> replicas.put(replica, topic));
            }
        }
        return replicas;
    }

    private void age(Set<Replica> replicas) {
        Map<String, Long> ends =
                replicas.stream().map(Replica::log).collect(Collectors.toMap(Trimmer::key, UnifiedLog::highWatermark));
        long nanos = System.nanoTime();
        ages = ages.after(Duration.ofNanos(nanos - agedUntilNanos), ends, keep);
        agedUntilNanos = nanos;
        file.saveIfDue(ages);
    }

    private long limit(Topic topic, UnifiedLog log, Commits commits) throws ExecutionException, InterruptedException {
        // Kafka never deletes the open segment, so hurrying a log that has no other would cost writes and free nothing.
        boolean early = pressure.get().isAtLeast(Pressure.SHORT) && log.numberOfSegments() > 1;
        TrimRule rule = new TrimRule(topic, keep, early);
        long oldEnough = rule.oldEnough(log.highWatermark(), age -> ages.olderThan(age, key(log)));
        if (oldEnough <= log.logStartOffset()) {
            return 0;
        }
        Map<Group, Long> committed = commits.of(rule.readers(), log.topicPartition());
        return Math.min(oldEnough, rule.read(log.logEndOffset(), committed));
    }

    /** By id, since a topic that is deleted and made again starts its offsets afresh. */
    private static String key(UnifiedLog log) {
        return log.topicId().orElseThrow() + "-" + log.topicPartition().partition();
    }
}
