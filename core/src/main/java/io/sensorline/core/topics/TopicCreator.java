package io.sensorline.core.topics;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.InvalidPartitionsException;
import org.apache.kafka.common.errors.TopicExistsException;

/** Creates the topics and partitions that a cluster lacks, and never takes any away. Several callers may race. */
public final class TopicCreator {
    private TopicCreator() {}

    /** The topics as they should be. */
    public static List<NewTopic> declarations(int partitions, int replicas) {
        return Stream.of(Topic.values())
                .map(topic -> topic.declaration(partitions, replicas))
                .toList();
    }

    public static void createMissing(Admin admin, int partitions, int replicas)
            throws ExecutionException, InterruptedException {
        List<NewTopic> declared = declarations(partitions, replicas);
        Set<String> names = admin.listTopics().names().get();
        Map<String, TopicDescription> existing = admin.describeTopics(declared.stream()
                        .map(NewTopic::name)
                        .filter(names::contains)
                        .toList())
                .allTopicNames()
                .get();

        List<NewTopic> absent =
                declared.stream().filter(topic -> !names.contains(topic.name())).toList();
        await(admin.createTopics(absent).values().values(), TopicExistsException.class);

        Map<String, NewPartitions> raised = declared.stream()
                .filter(topic -> isNarrower(existing, topic))
                .collect(Collectors.toMap(NewTopic::name, topic -> NewPartitions.increaseTo(topic.numPartitions())));
        await(admin.createPartitions(raised).values().values(), InvalidPartitionsException.class);
    }

    private static boolean isNarrower(Map<String, TopicDescription> existing, NewTopic declared) {
        TopicDescription topic = existing.get(declared.name());
        return topic != null && topic.partitions().size() < declared.numPartitions();
    }

    private static void await(Collection<KafkaFuture<Void>> changes, Class<? extends ApiException> lostRace)
            throws ExecutionException, InterruptedException {
        for (KafkaFuture<Void> change : changes) {
            try {
                change.get();
            } catch (ExecutionException e) {
                if (!lostRace.isInstance(e.getCause())) {
                    throw e;
                }
            }
        }
    }
}
