package io.sensorline.router.alarms;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.common.Cluster;
import org.apache.kafka.common.TopicPartition;

/**
 * Gives every partition to one member of the group. The member that has them keeps them, so that a router that comes
 * back interrupts no notification.
 */
@RegisterForReflection
public final class OneMember implements ConsumerPartitionAssignor {
    /** The last generation in which this member had the partitions. The latest claim wins. */
    private int heldIn = -1;

    @Override
    public String name() {
        return "sensorline-one-member";
    }

    @Override
    public ByteBuffer subscriptionUserData(Set<String> topics) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(0, heldIn);
    }

    @Override
    public void onAssignment(Assignment assignment, ConsumerGroupMetadata group) {
        heldIn = assignment.partitions().isEmpty() ? -1 : group.generationId();
    }

    @Override
    public GroupAssignment assign(Cluster cluster, GroupSubscription group) {
        Map.Entry<String, Subscription> chosen = Collections.max(
                group.groupSubscription().entrySet(),
                Comparator.comparingInt(
                        member -> member.getValue().userData().duplicate().getInt()));
        List<TopicPartition> all = chosen.getValue().topics().stream()
                .flatMap(topic -> cluster.partitionsForTopic(topic).stream())
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
        return new GroupAssignment(group.groupSubscription().keySet().stream()
                .collect(Collectors.toMap(
                        member -> member, member -> new Assignment(member.equals(chosen.getKey()) ? all : List.of()))));
    }
}
