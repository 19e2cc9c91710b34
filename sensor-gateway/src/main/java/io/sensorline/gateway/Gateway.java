package io.sensorline.gateway;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.clock.GatewayClock;
import io.sensorline.gateway.clock.Timekeeper;
import io.sensorline.gateway.i2c.Sampler;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.tail.FolderWatch;
import io.sensorline.gateway.tail.Follower;
import io.sensorline.gateway.uplink.Heartbeats;
import io.sensorline.gateway.uplink.Uplinks;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.loop.Loops;
import io.sensorline.service.loop.Runner;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.stream.Stream;

/** Starts the gateway's loops. All are aside: with the brokers away it is still ready, since it can still spool. */
@Singleton
final class Gateway {
    private final Settings settings;
    private final Spool spool;
    private final Sampler sampler;
    private final GatewayClock clock;
    private final Timekeeper timekeeper;

    Gateway(Settings settings, Spool spool, Sampler sampler, GatewayClock clock, MeterRegistry meters) {
        this.settings = settings;
        this.spool = spool;
        this.sampler = sampler;
        this.clock = clock;
        this.timekeeper = new Timekeeper(clock, spool);
        Gauge.builder("sensorline.gateway.clock.sure", () -> clock.isSure() ? 1 : 0)
                .description("1 once something has vouched for the clock since the machine started")
                .register(meters);
        Gauge.builder("sensorline.gateway.held.lines", timekeeper::heldLines)
                .description("Lines that wait in the spool for their true time")
                .register(meters);
    }

    void start(@Observes StartupEvent start, Loops loops, Brokers brokers, Uplinks uplinks, Follower follower)
            throws IOException {
        loops.startAside("brokers", brokers);
        loops.startAside("spool", this::checkRoom);
        loops.startAside("clock", timekeeper);
        loops.startAside("chips", sampler);
        uplinks.start(new Heartbeats(settings.gateway().heartbeatInterval(), this::heartbeat));
        Runner following = loops.startAside("follower", follower);
        loops.startAside("folder-watch", new FolderWatch(Parts.followed(settings), following));
    }

    /** As a loop's holdup, a full lane is logged, shown by the health check and counted, whoever is being refused. */
    private int checkRoom() {
        Stream.of(Lane.values()).forEach(spool::checkRoom);
        return 0;
    }

    private Heartbeat heartbeat() {
        long interval = settings.gateway().heartbeatInterval().toSeconds();
        return new Heartbeat(
                clock.instant(),
                interval,
                spool.usage().bytes(),
                spool.limitBytes(),
                sampler.states(),
                timekeeper.unsureClock());
    }
}
