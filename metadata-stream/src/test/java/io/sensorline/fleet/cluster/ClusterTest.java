package io.sensorline.fleet.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.junit.jupiter.api.Test;

class ClusterTest {
    private static final TopicPartition READINGS = new TopicPartition(Topic.READINGS.topicName(), 0);
    private static final List<Node> NODES =
            IntStream.of(1, 2, 3).mapToObj(id -> new Node(id, "pi" + id, 1)).toList();

    private final Lag lag = new Lag(Group.ARCHIVE_SINK, Duration.ZERO);

    @Test
    void aTransactionsMarkerIsNoLag() {
        assertThat(sample(0, 11, 10).lag()).isZero();
        assertThat(lag.isWithin(0, 0)).isTrue();
    }

    @Test
    void aStageThatKeepsUpWithAStreamIsCurrentThoughNeverAtTheEnd() {
        sample(0, 100, 50);
        assertThat(lag.isWithin(5000, 0))
                .as("at first it may be any distance behind")
                .isFalse();
        assertThat(sample(2, 200, 150)).isEqualTo(new Stage("archive-sink", true, 50, 49, 0, 0));
        assertThat(lag.isWithin(5000, 2000)).isTrue();
    }

    @Test
    void aLongLagKeepsItsAgeAndANewTopicClearsIt() {
        for (int second = 0; second < 2000; second++) {
            sample(second, 10 + second, 0);
        }
        assertThat(sample(2000, 3000, 0))
                .extracting(Stage::lagSeconds, Stage::stalledSeconds)
                .containsExactly(2000L, 2000L);
        assertThat(sample(2001, 0, 0).lagSeconds()).isZero();
    }

    @Test
    void batchesThatARouterLetsGatherAreNoLag() {
        TopicPartition raw = new TopicPartition(Topic.RAW.topicName(), 0);
        Lag router = new Lag(Group.MAIN_LOOP, Duration.ofSeconds(45));
        router.sample(0, Map.of(raw, 0L), Map.of(), true);
        router.sample(1000, Map.of(raw, 1L), Map.of(), true);

        assertThat(router.sample(46_000, Map.of(raw, 9L), Map.of(), true))
                .isEqualTo(new Stage("main-loop", true, 0, 9, 0, 0));
        assertThat(router.isWithin(0, 46_000)).isTrue();
        assertThat(router.sample(80_000, Map.of(raw, 9L), Map.of(), true).stalledSeconds())
                .isEqualTo(34);
        assertThat(router.isWithin(30_000, 80_000)).isFalse();
    }

    @Test
    void aMajorityInSyncIsAQuorum() {
        List<Node> two = NODES.subList(0, 2);
        Replicas replicas = Replicas.of(two, List.of(new TopicPartitionInfo(0, NODES.getFirst(), NODES, two)));
        assertThat(replicas.quorum()).isTrue();
        assertThat(replicas.underReplicated()).isOne();
        assertThat(replicas.brokers()).endsWith(new Replicas.Broker(3, false, 1, 0));
        assertThat(Replicas.of(two, List.of(new TopicPartitionInfo(0, NODES.getFirst(), NODES, two.subList(0, 1))))
                        .quorum())
                .isFalse();
    }

    private Stage sample(int second, long end, long position) {
        return lag.sample(1000L * second, Map.of(READINGS, end), Map.of(READINGS, position), true);
    }
}
