package io.sensorline.broker.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.yammer.metrics.core.MetricsRegistry;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.metrics.Metrics;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.coordinator.common.runtime.CoordinatorLoader;
import org.apache.kafka.coordinator.common.runtime.CoordinatorPlayback;
import org.apache.kafka.coordinator.common.runtime.CoordinatorRecord;
import org.apache.kafka.coordinator.common.runtime.PartitionWriter;
import org.apache.kafka.coordinator.group.GroupConfigManager;
import org.apache.kafka.coordinator.group.GroupCoordinator;
import org.apache.kafka.coordinator.group.GroupCoordinatorConfig;
import org.apache.kafka.coordinator.group.GroupCoordinatorService;
import org.apache.kafka.coordinator.group.metrics.GroupCoordinatorMetrics;
import org.apache.kafka.coordinator.group.metrics.GroupCoordinatorRuntimeMetrics;
import org.apache.kafka.coordinator.group.modern.share.ShareGroupConfig;
import org.apache.kafka.server.share.persister.NoOpStatePersister;
import org.apache.kafka.server.util.PartitionMetadataClient;
import org.apache.kafka.server.util.timer.SystemTimer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Kafka's own coordinator, with loads that end when the test says so. */
class WholeLoadsTest {
    private static final String GROUP = "sensorline-main-loop";

    private final List<CompletableFuture<CoordinatorLoader.LoadSummary>> loads = new CopyOnWriteArrayList<>();
    private GroupCoordinator kafka;

    private final class Loader implements CoordinatorLoader<CoordinatorRecord> {
        @Override
        public CompletableFuture<LoadSummary> load(TopicPartition log, CoordinatorPlayback<CoordinatorRecord> state) {
            CompletableFuture<LoadSummary> load = new CompletableFuture<>();
            loads.add(load);
            return load;
        }

        @Override
        public void close() {}
    }

    @BeforeEach
    void start() {
        GroupCoordinatorConfig config = GroupCoordinatorConfig.fromProps(Map.of());
        kafka = new GroupCoordinatorService.Builder(1, config)
                .withLoader(new Loader())
                .withWriter(idle(PartitionWriter.class))
                .withPartitionMetadataClient(idle(PartitionMetadataClient.class))
                .withTime(Time.SYSTEM)
                .withTimer(new SystemTimer("coordinator"))
                .withCoordinatorRuntimeMetrics(new GroupCoordinatorRuntimeMetrics(new Metrics()))
                .withGroupCoordinatorMetrics(new GroupCoordinatorMetrics(new MetricsRegistry(), new Metrics()))
                .withGroupConfigManager(new GroupConfigManager(config, ShareGroupConfig.fromProps(Map.of())))
                .withPersister(new NoOpStatePersister())
                .withAuthorizerPlugin(Optional.empty())
                .build();
        kafka.startup(() -> 50);
    }

    @AfterEach
    void stop() {
        kafka.shutdown();
    }

    /** When this fails, Kafka has been mended, and {@link WholeLoads} can go. */
    @Test
    void kafkaServesGroupsBeforeItHasLoadedThem() {
        electTwice(kafka);
        await().until(() -> loads.size() == 2);

        loads.get(0).complete(null);

        await().until(() -> answer() == Errors.GROUP_ID_NOT_FOUND);
        assertThat(loads.get(1)).isNotDone();
    }

    @Test
    void groupsAreServedOnlyOnceTheLastLoadHasEnded() throws InterruptedException {
        Thread metadata = new Thread(() -> electTwice(WholeLoads.around(kafka)));
        metadata.start();
        await().until(() -> metadata.getState() == Thread.State.TIMED_WAITING);
        assertThat(loads).hasSize(1);

        loads.get(0).complete(null);
        metadata.join();

        assertThat(answer()).isEqualTo(Errors.COORDINATOR_LOAD_IN_PROGRESS);
        await().until(() -> loads.size() == 2);
        loads.get(1).complete(null);
        await().until(() -> answer() == Errors.GROUP_ID_NOT_FOUND);
    }

    private static <T> T idle(Class<T> part) {
        return part.cast(Proxy.newProxyInstance(part.getClassLoader(), new Class<?>[] {part}, (_, _, _) -> null));
    }

    private static void electTwice(GroupCoordinator coordinator) {
        int partition = coordinator.partitionFor(GROUP);
        coordinator.onElection(partition, 1);
        coordinator.onResignation(partition, OptionalInt.of(2));
        coordinator.onElection(partition, 3);
    }

    private Errors answer() {
        return Errors.forCode(
                kafka.consumerGroupDescribe(null, List.of(GROUP)).join().get(0).errorCode());
    }
}
