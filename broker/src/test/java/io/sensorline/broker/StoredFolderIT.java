package io.sensorline.broker;

import static io.sensorline.broker.Client.partition;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Starts on what each release's broker stored, as {@code kafka-fixture/stored/write-broker} left it. */
class StoredFolderIT {
    private static final TopicPartition READINGS = partition(Topic.READINGS, 0);

    @TempDir
    Path dir;

    static List<Path> releases() throws IOException {
        try (Stream<Path> inside = Files.list(Path.of("..", "kafka-fixture", "stored"))) {
            return inside.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void recordsOffsetsAndTransactionsGoOn(Path release) throws Exception {
        Process tar = new ProcessBuilder("tar", "-xzf", release + "/broker.tar.gz", "-C", dir.toString()).start();
        assertThat(tar.waitFor()).isZero();

        try (Cluster cluster = new Cluster(dir, 1)) {
            // The trimmer would take the records that the sink has read, once they are old.
            cluster.node(1).set("broker.cluster-id", "MkU3OEVBNTcwNTJENDM2Qg").set("broker.keep", "36500d");
            cluster.start();
            try (Client client = new Client(cluster.bootstrap(), Map.of())) {
                assertThat(client.committed(Group.ARCHIVE_SINK, READINGS)).isEqualTo(3);
                client.writeInTransaction(List.of(READINGS), "new");
                assertThat(client.read(READINGS)).containsExactly("plain", "committed", "new");
            }
        }
    }
}
