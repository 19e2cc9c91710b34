package io.sensorline.simulation;

import io.sensorline.core.topics.Topic;
import io.sensorline.router.route.BatchRouter;
import io.sensorline.router.transaction.Ownership;
import io.sensorline.router.transaction.Rush;
import io.sensorline.router.transaction.Transactions;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Holdup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** The real main loop's transactions, fed by a channel that reads ahead and hears of rebalances late. */
@SuppressWarnings("removal") // Kafka has no other way to make up a member of a group.
final class SimulatedRouter implements Rush {
    final String name;

    private final World world;
    private final List<Poll> inbox = new ArrayList<>();
    private final Map<TopicPartition, Long> positions = new LinkedHashMap<>();
    private final List<FakeKafka.Sent> unconfirmed = new ArrayList<>();
    private long millis;
    private Transactions transactions;
    private Ownership owned;
    private boolean stepping;

    SimulatedRouter(String name, World world) {
        this.name = name;
        this.world = world;
        restart();
    }

    /** The polling thread's work, which goes on while the loop is inside a transaction. */
    void poll() {
        FakeKafka kafka = world.kafka;
        if (owned == null || (owned.group().generationId() != kafka.generation && !world.chance.mishap(50))) {
            join(kafka);
        }
        for (TopicPartition partition : positions.keySet()) {
            List<ConsumerRecord<byte[], byte[]>> records =
                    kafka.fetch(partition, positions.get(partition), world.chance.random.nextInt(4));
            if (!records.isEmpty()) {
                positions.merge(partition, (long) records.size(), Long::sum);
                inbox.add(new Poll(owned.group().generationId(), records));
            }
        }
    }

    void step() {
        if (stepping || owned == null) {
            return;
        }
        stepping = true;
        try {
            int done = transactions.commitSome(owned, List.copyOf(inbox));
            inbox.subList(0, done).clear();
        } catch (Holdup e) {
            world.tally("transaction failed");
        } catch (Crash e) {
            world.tally("router crashed");
            restart();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        } finally {
            stepping = false;
        }
    }

    @Override
    public void send(Topic topic, String key, byte[] value) {
        unconfirmed.add(new FakeKafka.Sent(topic, key, value));
    }

    @Override
    public void awaitSent() {
        List<FakeKafka.Sent> sent = List.copyOf(unconfirmed);
        unconfirmed.clear();
        for (FakeKafka.Sent record : sent) {
            world.chance.mayCrash();
            world.kafka.append(record);
        }
    }

    private void join(FakeKafka kafka) {
        List<TopicPartition> mine = FakeKafka.RAW.stream()
                .filter(partition -> name.equals(kafka.owners.get(partition)))
                .toList();
        if (kafka.isStable(mine)) {
            positions.clear();
            mine.forEach(partition -> positions.put(partition, kafka.offsets.getOrDefault(partition, 0L)));
            owned = new Ownership(
                    new ConsumerGroupMetadata("main", kafka.generation, name, Optional.empty()), Map.copyOf(positions));
        }
    }

    private void restart() {
        inbox.clear();
        positions.clear();
        unconfirmed.clear();
        owned = null;
        transactions = new Transactions(
                new BatchRouter(World.SETTINGS),
                new FakeLedger(name, world),
                this,
                // A slow machine ends its transactions early.
                () -> millis += world.chance.random.nextInt(600),
                counts -> world.tally("resend dropped", counts.resent));
        world.rebalance();
    }
}
