package io.sensorline.broker.node;

import static org.apache.kafka.common.internals.Topic.GROUP_METADATA_TOPIC_NAME;
import static org.apache.kafka.common.internals.Topic.TRANSACTION_STATE_TOPIC_NAME;

import io.sensorline.core.topics.TopicCreator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;

/** Sees to it that our topics exist, and Kafka's two internal ones, so that no client waits for them. */
public final class TopicKeeper {
    private static final List<String> NOBODY = List.of("sensorline-launcher");

    private final Layout layout;
    private final KafkaNode node;
    private final Supplier<Admin> admin;
    private final int partitions;
    private final List<NewTopic> declared;

    public TopicKeeper(Layout layout, KafkaNode node, Supplier<Admin> admin, int partitions) {
        this.layout = layout;
        this.node = node;
        this.admin = admin;
        this.partitions = partitions;
        this.declared = TopicCreator.declarations(partitions, layout.replicas());
    }

    public boolean allExist() {
        ClusterView cluster = node.cluster();
        return declared.stream().allMatch(topic -> cluster.partitionCount(topic.name()) >= topic.numPartitions())
                && cluster.partitionCount(GROUP_METADATA_TOPIC_NAME) > 0
                && cluster.partitionCount(TRANSACTION_STATE_TOPIC_NAME) > 0;
    }

    public void step() throws ExecutionException, InterruptedException {
        if (node.broker().isEmpty() || allExist() || isStillForming()) {
            return;
        }
        TopicCreator.createMissing(admin.get(), partitions, layout.replicas());
        // Looking for a coordinator makes Kafka create its topic. The answers do not matter.
        admin.get().describeConsumerGroups(NOBODY);
        admin.get().describeTransactions(NOBODY);
    }

    /** Topics made before all have joined would start with their leaders bunched, and replicas out of sync. */
    private boolean isStillForming() {
        ClusterView cluster = node.cluster();
        return cluster.partitions().isEmpty()
                && !layout.brokers().stream().allMatch(host -> cluster.isActive(host.id()));
    }
}
