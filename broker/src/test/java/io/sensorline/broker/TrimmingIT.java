package io.sensorline.broker;

import static io.sensorline.broker.Client.partition;
import static io.sensorline.broker.Cluster.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Stamp;
import io.sensorline.core.topics.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrimmingIT {
    private static final String HALF_A_MEGABYTE = "x".repeat(1 << 19);
    private static final TopicPartition EXPRESS = partition(Topic.EXPRESS, 0);
    private static final TopicPartition READINGS = partition(Topic.READINGS, 0);
    private static final TopicPartition REJECTED = partition(Topic.REJECTED, 0);

    @TempDir
    Path dir;

    @Test
    void oldRecordsGoOnlyOnceEveryGroupHasReadThem() throws Exception {
        try (Cluster cluster = new Cluster(dir, 1).secured();
                Client client = cluster.client()) {
            cluster.node(1).set("broker.keep", "1s");
            cluster.start();
            client.write(READINGS, "a");
            long second = client.send(READINGS, "b").get().timestamp();
            client.write(READINGS, "c");
            // As if these had taken the offsets of records that an earlier leader wrote, and the log lost.
            client.commit(Group.ARCHIVE_SINK.id(), READINGS, Stamp.position(3, new Stamp(second, -1)));
            client.write(EXPRESS, "a", "b", "c");
            client.commit(Group.MAIN_LOOP.id(), EXPRESS, 3);

            // Written last, so when this has gone by age, all before it was old enough.
            client.write(REJECTED, "a");
            eventually().until(() -> client.start(REJECTED) == 1);
            assertThat(client.read(READINGS)).containsExactly("a", "b", "c");
            assertThat(client.read(EXPRESS)).containsExactly("a", "b", "c");

            client.commit(Group.ARCHIVE_SINK.id(), READINGS, Stamp.position(2, new Stamp(second, 0)));
            client.commit(Group.FAST_LOOP.id(), EXPRESS, 1);
            eventually().until(() -> client.start(READINGS) > 0 && client.start(EXPRESS) > 0);
            assertThat(client.read(READINGS)).containsExactly("c");
            assertThat(client.read(EXPRESS)).containsExactly("b", "c");
        }
    }

    @Test
    @Tag("long")
    void oneFullDiskHoldsProducersBackUntilTheRecordsAreRead() throws Exception {
        try (Cluster cluster = new Cluster(dir, 3).secured();
                Client client = cluster.client();
                Client gateway = cluster.client();
                Client router = cluster.client()) {
            // Gateways are held back from 28 MB, and everyone from 34 MB.
            cluster.node(3).set("broker.max-size", "40MB").set("broker.reserve", "12MB");
            cluster.start();
            TopicPartition raw = ledBy(1, Topic.RAW, client);
            TopicPartition readings = ledBy(1, Topic.READINGS, client);
            fill(client, REJECTED, 9);
            fill(client, readings, 19);
            eventually().until(() -> cluster.node(1).gauge("holding_back") == 1);

            Future<?> batch = gateway.send(raw, "held back");
            eventually().until(() -> gateway.retries() >= 2);
            client.writeInTransaction(List.of(readings), "the router goes on");

            // Only the last record crosses the line, so none of these is held back.
            fill(client, readings, 5);
            client.write(readings, HALF_A_MEGABYTE);
            long end = client.send(readings, "x".repeat(1_000_000)).get().offset() + 1;
            eventually().until(() -> cluster.node(1).log().contains("CRITICAL"));
            Future<?> output = router.send(readings, "held back");
            eventually().until(() -> router.retries() >= 2);
            assertThat(batch).isNotDone();
            assertThat(client.start(readings)).isZero();

            client.commit(Group.ARCHIVE_SINK.id(), readings, end);
            batch.get(60, TimeUnit.SECONDS);
            output.get(60, TimeUnit.SECONDS);
            assertThat(client.read(raw)).containsExactly("held back");
            assertThat(client.read(readings)).containsExactly("held back");
            assertThat(client.start(REJECTED)).isZero();
        }
    }

    private static void fill(Client client, TopicPartition partition, int megabytes) throws Exception {
        for (int i = 0; i < 2 * megabytes; i++) {
            client.write(partition, HALF_A_MEGABYTE);
        }
    }

    private static TopicPartition ledBy(int id, Topic topic, Client client) throws Exception {
        return client
                .admin()
                .describeTopics(List.of(topic.topicName()))
                .allTopicNames()
                .get()
                .get(topic.topicName())
                .partitions()
                .stream()
                .filter(each -> each.leader().id() == id)
                .map(each -> partition(topic, each.partition()))
                .findFirst()
                .orElseThrow();
    }
}
