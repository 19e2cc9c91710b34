package io.sensorline.router.transaction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.transactions.KafkaTransactions;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.junit.jupiter.api.Test;

/** Why {@link KafkaLedger} exists. When these fail, the connector has been mended, and the ledger can be a channel. */
@QuarkusTest
@QuarkusTestResource(TestKafka.class)
@SuppressWarnings("removal") // Kafka has no other way to make up a member of a group.
class ConnectorTransactionsTest {
    @Inject
    Config config;

    @Inject
    @Channel("fenced")
    KafkaTransactions<byte[]> fenced;

    @Inject
    @Channel("refused")
    KafkaTransactions<byte[]> refused;

    @Inject
    KafkaClientService clients;

    @Test
    void theConnectorNeverReplacesAFencedProducer() throws Exception {
        commit("fenced", () -> {});
        try (Admin admin =
                Admin.create(Map.of("bootstrap.servers", config.getValue("kafka.bootstrap.servers", String.class)))) {
            admin.fenceProducers(List.of("fenced")).all().get();
        }

        for (int attempt = 0; attempt < 3; attempt++) {
            assertThatThrownBy(() -> commit("fenced", () -> {})).isInstanceOf(RuntimeException.class);
        }
    }

    @Test
    void theConnectorReportsAFailedCommitAsDone() {
        // As after a rebalance: the brokers refuse the offsets, which leaves the transaction unable to commit.
        Runnable staleOffsets = () -> assertThatThrownBy(() -> clients.getProducer("refused")
                        .unwrap()
                        .sendOffsetsToTransaction(
                                Map.of(new TopicPartition(Topic.RAW.topicName(), 0), new OffsetAndMetadata(1)),
                                new ConsumerGroupMetadata(Group.MAIN_LOOP.id(), 999, "gone", Optional.empty())))
                .isInstanceOf(KafkaException.class);

        assertThat(commit("refused", staleOffsets)).isEqualTo("done");
        assertThat(new Topics(config.getValue("kafka.bootstrap.servers", String.class)).read(Topic.REJECTED))
                .noneMatch(record -> "refused".equals(record.key()));
    }

    /** Sends one record in a transaction, and runs the action once the brokers have it. */
    private String commit(String name, Runnable action) {
        return (name.equals("fenced") ? fenced : refused)
                .withTransaction(_ -> clients.<String, byte[]>getProducer(name)
                        .send(new ProducerRecord<>(Topic.REJECTED.topicName(), name, "{}".getBytes(UTF_8)))
                        .emitOn(Infrastructure.getDefaultWorkerPool())
                        .invoke(action)
                        .replaceWith("done"))
                .await()
                .atMost(Topics.PATIENCE);
    }
}
