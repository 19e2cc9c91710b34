package io.sensorline.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Lane;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.uplink.Sealer;
import io.sensorline.gateway.uplink.Uplink;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.sqlite.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;

/** The real spool, screen and lanes, on a network that delays, drops and reorders both batches and their answers. */
final class SimulatedGateway implements AutoCloseable {
    private record Packet(Batch batch, CompletableFuture<Void> answer) {}

    private final String name;
    private final World world;
    /** Outlives the process, as a synced file does. */
    private final Database disk = Spool.inMemory();

    private final List<Packet> network = new ArrayList<>();
    private final List<Uplink> lanes = new ArrayList<>();
    private Spool spool;
    private Intake intake;
    private int runs;

    SimulatedGateway(String name, World world) {
        this.name = name;
        this.world = world;
        // Removing a batch is not synced, so a power cut may undo it.
        disk.update("CREATE TABLE removed AS SELECT * FROM batch");
        disk.update(
                "CREATE TRIGGER keep AFTER DELETE ON batch BEGIN INSERT INTO removed VALUES (NULL, old.name, old.lane, old.partition, old.envelope, old.lines, old.bytes); END");
        restart();
    }

    void accept(String lines) {
        intake.accept(
                intake.screen(lines.getBytes(UTF_8), Context.lines("http", ZoneOffset.UTC), true, "")
                        .pieces(),
                List.of());
    }

    void step() {
        try {
            world.chance.pick(lanes).step();
        } catch (Holdup e) {
            world.tally("gateway held up");
        } catch (Crash e) {
            restart();
        }
    }

    void deliver() {
        if (network.isEmpty()) {
            return;
        }
        Packet packet = world.chance.pick(network);
        if (world.chance.mishap(25)) {
            // It times out, and may still land later.
            packet.answer().completeExceptionally(new TimeoutException());
            if (world.chance.mishap(70)) {
                return;
            }
        } else {
            world.kafka.append(packet.batch());
            packet.answer().complete(null);
        }
        network.remove(packet);
    }

    /** As far back as a card restored from an old image would go. */
    void cutPower() {
        disk.update(
                "INSERT INTO batch SELECT * FROM removed WHERE rowid % 3 = ? AND name NOT IN (SELECT name FROM batch) GROUP BY name",
                world.chance.random.nextInt(3));
        restart();
    }

    boolean isIdle() {
        return spool.usage().lines() == 0 && network.isEmpty();
    }

    void restart() {
        spool = new Spool(disk, 1 << 30, () -> Long.MAX_VALUE);
        intake = new Intake(
                World.RULES, spool, ZoneOffset.UTC, () -> Instant.ofEpochMilli(world.wallClock), World.METERS);
        Sealer sealer = new Sealer(name + runs++, new Device(name, "Pi", "1"), FakeKafka.PARTITIONS);
        lanes.clear();
        for (Lane lane : Lane.values()) {
            lanes.add(new Uplink(
                    lane,
                    spool,
                    sealer,
                    this::send,
                    Duration.ofMillis(lane == Lane.EXPRESS ? 0 : 200),
                    null,
                    () -> world.millis));
        }
    }

    private CompletableFuture<Void> send(Batch batch) {
        world.chance.mayCrash();
        Packet packet = new Packet(batch, new CompletableFuture<>());
        network.add(packet);
        world.chance.mayCrash();
        return packet.answer();
    }

    @Override
    public void close() {
        disk.close();
    }
}
