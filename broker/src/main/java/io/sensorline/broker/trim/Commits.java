package io.sensorline.broker.trim;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Stamp;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** The groups' committed offsets for one round of trimming. Each group is asked for once, and only if it matters. */
final class Commits {
    private final Supplier<Admin> admin;
    private final Map<Group, Map<TopicPartition, OffsetAndMetadata>> fetched = new EnumMap<>(Group.class);

    Commits(Supplier<Admin> admin) {
        this.admin = admin;
    }

    /** Leaves out a group that has committed nothing for the partition, or whose last record the log no longer has. */
    Map<Group, Long> of(List<Group> groups, TopicPartition partition) throws ExecutionException, InterruptedException {
        Map<Group, Long> offsets = new EnumMap<>(Group.class);
        for (Group group : groups) {
            OffsetAndMetadata commit = of(group).get(partition);
            if (commit != null && !Stamp.isStale(admin.get(), partition, commit).get()) {
                offsets.put(group, commit.offset());
            }
        }
        return offsets;
    }

    private Map<TopicPartition, OffsetAndMetadata> of(Group group) throws ExecutionException, InterruptedException {
        Map<TopicPartition, OffsetAndMetadata> commits = fetched.get(group);
        if (commits == null) {
            commits = admin.get()
                    .listConsumerGroupOffsets(group.id())
                    .partitionsToOffsetAndMetadata()
                    .get();
            fetched.put(group, commits);
        }
        return commits;
    }
}
