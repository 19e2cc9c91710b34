package io.sensorline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Topic;
import io.sensorline.router.transaction.Ledger;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.loop.Holdup;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** One router's producer. Between any two calls the rest of the world may move, the call may fail, or the router die. */
final class FakeLedger implements Ledger {
    private final String router;
    private final World world;
    private final FakeKafka kafka;
    private boolean opened;
    private FakeKafka.Transaction transaction;

    FakeLedger(String router, World world) {
        this.router = router;
        this.world = world;
        this.kafka = world.kafka;
    }

    @Override
    public void open() {
        if (!opened) {
            hazard();
            kafka.open.remove(router);
            opened = true;
        }
    }

    @Override
    public Map<TopicPartition, Long> committed(Collection<TopicPartition> partitions) {
        hazard();
        check(kafka.isStable(partitions));
        Map<TopicPartition, Long> offsets = new HashMap<>(kafka.offsets);
        offsets.keySet().retainAll(partitions);
        return offsets;
    }

    @Override
    public Map<String, byte[]> resends() {
        hazard();
        return world.flaw == World.Flaw.RESENDS_FORGOTTEN ? Map.of() : Map.copyOf(kafka.resends);
    }

    @Override
    public void begin() {
        transaction = new FakeKafka.Transaction();
        assertThat(kafka.open.put(router, transaction))
                .as("a transaction that is open already")
                .isNull();
    }

    @Override
    public void send(Topic topic, String key, byte[] value) {
        if (world.chance.mishap(20)) {
            hazard();
        }
        transaction.records.add(new FakeKafka.Sent(topic, key, value));
    }

    @Override
    public void commit(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
        hazard();
        check(kafka.open.get(router) == transaction);
        check(group.generationId() == kafka.generation || world.flaw == World.Flaw.NO_FENCING);
        transaction.offsets.putAll(Commits.offsets(offsets));
        hazard();
        check(kafka.open.get(router) == transaction);
        kafka.commit(router);
        hazard();
    }

    @Override
    public void close() {
        opened = false;
    }

    private void hazard() {
        world.meanwhile();
        world.chance.mayCrash();
        check(!world.chance.mishap(4));
    }

    private static void check(boolean succeeds) {
        if (!succeeds) {
            throw new Holdup("refused, or timed out");
        }
    }
}
