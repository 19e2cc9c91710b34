package io.sensorline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.topics.Topic;
import io.sensorline.router.route.BatchRouter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two gateways, two routers and a sink, which take turns by chance: a stormy spell, then a calm in which all must arrive. */
final class World implements AutoCloseable {
    /** A promise of Kafka or of the disk that is broken on purpose, to show that the invariants notice. */
    enum Flaw {
        NONE,
        RESENDS_FORGOTTEN,
        NO_FENCING,
        NO_SYNC
    }

    static final int URGENT_ABOVE = 45;
    static final Settings SETTINGS =
            SettingsFile.parse("sensorline: { zone: UTC, rules: { hot: { metric: T, above: 45 } } }", Map.of());
    static final Rules RULES = new Rules(SETTINGS.rules());
    static final MeterRegistry METERS = new SimpleMeterRegistry();

    private static final BatchRouter ROUTER = new BatchRouter(SETTINGS);
    private static final int STEPS = 200;

    final Flaw flaw;
    final Chance chance;
    final FakeKafka kafka;
    long millis;
    long wallClock;

    private final Map<String, Integer> events;
    private final Invariants invariants = new Invariants();
    private final List<SimulatedGateway> gateways;
    private final List<SimulatedRouter> routers;
    private final SimulatedSink sink;

    World(long seed, Flaw flaw, Map<String, Integer> events) {
        this.flaw = flaw;
        this.events = events;
        chance = new Chance(seed);
        kafka = new FakeKafka(invariants::observe);
        gateways = List.of(new SimulatedGateway("a", this), new SimulatedGateway("b", this));
        routers = List.of(new SimulatedRouter("one", this), new SimulatedRouter("two", this));
        sink = new SimulatedSink(this);
    }

    void run() {
        for (int step = 0; step < STEPS; step++) {
            turn();
        }
        chance.calm = true;
        kafka.open.clear();
        int rounds = 0;
        while (!settle()) {
            assertThat(rounds++).as("rounds of calm without an end").isLessThan(1000);
        }
        rush();
        invariants.checkEnd(sink.disk);
    }

    /** Others move while one process is between two of its steps. */
    void meanwhile() {
        while (chance.mishap(45)) {
            turn();
        }
    }

    void rebalance() {
        kafka.rebalance(List.of("one", "two"), chance);
    }

    void tally(String event) {
        tally(event, 1);
    }

    void tally(String event, int count) {
        events.merge(event, count, Integer::sum);
    }

    private void turn() {
        millis += 100;
        // A Pi's clock goes anywhere.
        wallClock = chance.mishap(10) ? chance.random.nextInt(600_000) : wallClock + 100;
        SimulatedGateway gateway = chance.pick(gateways);
        switch (chance.random.nextInt(16)) {
            case 0, 1 -> offer(gateway);
            case 2, 3, 4, 5 -> gateway.step();
            case 6, 7 -> gateway.deliver();
            case 8, 9 -> chance.pick(routers).poll();
            case 10, 11, 12 -> chance.pick(routers).step();
            case 13, 14 -> stepSink();
            default -> strike(gateway);
        }
    }

    private void offer(SimulatedGateway gateway) {
        int[] values = chance.random.ints(1 + chance.random.nextInt(3), -3, 60).toArray();
        gateway.accept(IntStream.of(values).mapToObj(Invariants::line).collect(Collectors.joining("\n")));
        IntStream.of(values).forEach(invariants::accepted);
    }

    private void strike(SimulatedGateway gateway) {
        switch (chance.random.nextInt(6)) {
            case 0 -> gateway.restart();
            case 1 -> gateway.cutPower();
            case 2 -> sink.cutPower();
            case 3 -> kafka.open.remove(chance.pick(routers).name);
            default -> rebalance();
        }
    }

    private boolean stepSink() {
        boolean idle = sink.step();
        invariants.checkArchive(sink.disk);
        return idle;
    }

    private boolean settle() {
        millis += 200;
        for (SimulatedGateway gateway : gateways) {
            gateway.step();
            gateway.deliver();
        }
        for (SimulatedRouter router : routers) {
            router.poll();
            router.step();
        }
        return stepSink()
                && gateways.stream().allMatch(SimulatedGateway::isIdle)
                && FakeKafka.RAW.stream()
                        .allMatch(partition -> kafka.offsets.getOrDefault(partition, 0L)
                                == kafka.log(partition).size());
    }

    /** The fast loop keeps no state, so one pass over the express topic, resends and all, is the most that it can do. */
    private void rush() {
        FakeKafka.RAW.stream()
                .filter(partition -> partition.topic().equals(Topic.EXPRESS.topicName()))
                .flatMap(partition -> kafka.log(partition).stream())
                .forEach(record -> ROUTER.rush(
                        ROUTER.open(record),
                        (topic, key, value) -> kafka.append(new FakeKafka.Sent(topic, key, value))));
    }

    @Override
    public void close() {
        gateways.forEach(SimulatedGateway::close);
    }
}
