package io.sensorline.router.alarms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Assignment;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.GroupSubscription;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.common.Cluster;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("removal") // Kafka has no other way to make up a member of a group.
class OneMemberTest {
    private static final List<TopicPartition> ALL =
            List.of(new TopicPartition("a", 0), new TopicPartition("a", 1), new TopicPartition("b", 0));

    @ParameterizedTest
    @ValueSource(strings = {"one", "two"})
    @SuppressWarnings("removal") // Only a consumer is meant to make a group's metadata.
    void theMemberThatHasThePartitionsKeepsThemAll(String holder) {
        Map<String, Subscription> members = new HashMap<>();
        for (String name : List.of("one", "two")) {
            OneMember member = new OneMember();
            member.onAssignment(
                    new Assignment(name.equals(holder) ? ALL : List.of()),
                    new ConsumerGroupMetadata("group", 7, name, Optional.empty()));
            members.put(name, new Subscription(List.of("a", "b"), member.subscriptionUserData(Set.of())));
        }
        List<PartitionInfo> partitions = ALL.stream()
                .map(each -> new PartitionInfo(each.topic(), each.partition(), null, new Node[0], new Node[0]))
                .toList();

        Map<String, Assignment> assigned = new OneMember()
                .assign(new Cluster("id", List.of(), partitions, Set.of(), Set.of()), new GroupSubscription(members))
                .groupAssignment();

        assertThat(assigned)
                .hasSize(2)
                .allSatisfy((name, assignment) -> assertThat(assignment.partitions())
                        .containsExactlyInAnyOrderElementsOf(name.equals(holder) ? ALL : List.of()));
    }
}
