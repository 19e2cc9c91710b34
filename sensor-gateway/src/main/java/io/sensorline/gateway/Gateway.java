package io.sensorline.gateway;

import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.settings.Settings;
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
import java.time.Instant;
import java.util.stream.Stream;

/** Starts the gateway's loops. All are aside: with the brokers away it is still ready, since it can still spool. */
@Singleton
final class Gateway {
    private final Settings settings;
    private final Spool spool;
    private final Sampler sampler;

    Gateway(Settings settings, Spool spool, Sampler sampler) {
        this.settings = settings;
        this.spool = spool;
        this.sampler = sampler;
    }

    void start(@Observes StartupEvent start, Loops loops, Brokers brokers, Uplinks uplinks, Follower follower)
            throws IOException {
        loops.startAside("brokers", brokers);
        loops.startAside("spool", this::checkRoom);
        sampler.start();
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
        return new Heartbeat(Instant.now(), interval, spool.usage().bytes(), spool.limitBytes(), sampler.states());
    }
}
