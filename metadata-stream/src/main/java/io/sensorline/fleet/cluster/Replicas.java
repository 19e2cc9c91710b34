package io.sensorline.fleet.cluster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartitionInfo;

/**
 * How the brokers, and the partitions of our topics, stand.
 *
 * @param quorum whether the cluster answers and every partition can be written
 * @param brokers each one that holds a replica. Without a controller none can be said to be up.
 * @param unwritable partitions without a leader, or without a majority in sync
 */
public record Replicas(boolean quorum, List<Broker> brokers, int inSync, int underReplicated, int unwritable) {
    static final Replicas UNKNOWN = new Replicas(false, List.of(), 0, 0, 0);

    /** One broker, and how many of its replicas are in sync. */
    public record Broker(int id, boolean up, int replicas, int inSync) {}

    static Replicas of(Collection<Node> nodes, List<TopicPartitionInfo> partitions) {
        Set<Integer> up = nodes.stream().map(Node::id).collect(Collectors.toSet());
        Map<Integer, Integer> held = new TreeMap<>();
        Map<Integer, Integer> synced = new HashMap<>();
        int whole = 0;
        int unwritable = 0;
        for (TopicPartitionInfo partition : partitions) {
            partition.replicas().forEach(node -> held.merge(node.id(), 1, Integer::sum));
            partition.isr().forEach(node -> synced.merge(node.id(), 1, Integer::sum));
            int replicas = partition.replicas().size();
            if (partition.leader() == null
                    || partition.leader().isEmpty()
                    || partition.isr().size() <= replicas / 2) {
                unwritable++;
            } else if (partition.isr().size() == replicas) {
                whole++;
            }
        }
        List<Broker> brokers = new ArrayList<>();
        held.forEach(
                (id, replicas) -> brokers.add(new Broker(id, up.contains(id), replicas, synced.getOrDefault(id, 0))));
        return new Replicas(unwritable == 0, brokers, whole, partitions.size() - whole - unwritable, unwritable);
    }

    /** The same cluster, once it has stopped answering. */
    Replicas lost() {
        List<Broker> down = brokers.stream()
                .map(broker -> new Broker(broker.id(), false, broker.replicas(), 0))
                .toList();
        return new Replicas(false, down, 0, 0, inSync + underReplicated + unwritable);
    }
}
