package io.sensorline.broker;

import static io.sensorline.broker.Client.partition;
import static io.sensorline.broker.Cluster.awaitReady;
import static io.sensorline.broker.Cluster.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryIT {
    /** Each node is the first replica of one of these, so an election that goes by order picks wrongly for one. */
    private static final List<TopicPartition> PARTITIONS =
            IntStream.range(0, 3).mapToObj(i -> partition(Topic.READINGS, i)).toList();

    Cluster cluster;
    private BrokerProcess behind;
    private BrokerProcess complete;
    private BrokerProcess lost;

    @BeforeEach
    void startCluster(@TempDir Path dir) throws Exception {
        cluster = new Cluster(dir, 3, controllersApart()).secured();
        behind = cluster.node(1);
        complete = cluster.node(2);
        lost = cluster.node(3);
        cluster.start();
        write("first", 1);
    }

    @AfterEach
    void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    @Tag("long")
    void twoThatReturnCarryOnWithEveryAcknowledgedRecord() throws Exception {
        killAllWithOneBehind();

        behind.start();
        complete.start();
        awaitReady(List.of(behind, complete));

        assertHolds(2, "first", "second");
        write("third", 3);
        assertHolds(3, "first", "second", "third");
    }

    @Test
    void aBlankNodeWaitsForBothOthersAfterAPowerCut() throws Exception {
        killAllWithOneBehind();
        lost.wipe();

        // These two are a majority, and neither has heard of the second write.
        behind.start();
        lost.start();
        eventually().until(() -> behind.get("/q/health/live").statusCode() == 200);
        eventually().until(() -> lost.log().contains("is blank"));
        eventually()
                .during(Duration.ofSeconds(5))
                .until(() -> behind.gauge("active_controller") + lost.gauge("active_controller") == 0);
        assertThat(lost.folder().resolve("log")).isEmptyDirectory();
        assertThat(lost.get("/q/health/ready").statusCode()).isEqualTo(503);

        complete.start();
        cluster.awaitInSync();

        assertHolds(2, "first", "second");
        assertEveryReplicaIsWhole();
    }

    @Test
    @Tag("long")
    void aNodeWipedAmongRunningOnesCatchesUpAndThenCountsAsIntact() throws Exception {
        complete.kill();
        complete.wipe();
        complete.start();
        cluster.awaitInSync();
        assertEveryReplicaIsWhole();

        killAllWithOneBehind();
        behind.start();
        complete.start();
        awaitReady(List.of(behind, complete));

        assertHolds(2, "first", "second");
    }

    int controllersApart() {
        return 0;
    }

    private void killAllWithOneBehind() throws Exception {
        behind.kill();
        eventually().until(() -> complete.gauge("under_replicated_partitions") > 0);
        write("second", 2);
        complete.kill();
        lost.kill();
        cluster.controllers().forEach(BrokerProcess::kill);
        cluster.controllers().forEach(BrokerProcess::start);
    }

    /** Touches both internal topics as well. */
    void write(String value, long offset) throws Exception {
        try (Client client = cluster.client()) {
            client.writeInTransaction(PARTITIONS, value);
            client.commit(Group.ARCHIVE_SINK.id(), PARTITIONS.getFirst(), offset);
        }
    }

    void assertHolds(long offset, String... values) throws Exception {
        try (Client client = cluster.client()) {
            for (TopicPartition partition : PARTITIONS) {
                assertThat(client.read(partition)).as("%s", partition).containsExactly(values);
            }
            assertThat(client.committed(Group.ARCHIVE_SINK, PARTITIONS.getFirst()))
                    .isEqualTo(offset);
        }
    }

    private void assertEveryReplicaIsWhole() {
        for (TopicPartition partition : PARTITIONS) {
            eventually()
                    .untilAsserted(() -> assertThat(segment(complete, partition))
                            .isNotEmptyFile()
                            .hasSameBinaryContentAs(segment(behind, partition))
                            .hasSameBinaryContentAs(segment(lost, partition)));
        }
    }

    private static Path segment(BrokerProcess node, TopicPartition partition) {
        return node.folder().resolve("log/" + partition + "/00000000000000000000.log");
    }
}
