package io.sensorline.gateway.mqtt;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.batch.Device;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.clock.GatewayClock;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Loops;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a loop for each of this gateway's subscriptions. They are aside: a broker that is away stops no other input. */
@Singleton
final class Subscriptions {
    private static final Logger LOG = LoggerFactory.getLogger(Subscriptions.class);

    private final Settings settings;
    private final Spool spool;
    private final Intake intake;
    private final GatewayClock clock;

    Subscriptions(Settings settings, Spool spool, Intake intake, GatewayClock clock) {
        this.settings = settings;
        this.spool = spool;
        this.intake = intake;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, Device device, Loops loops, Vertx vertx, MeterRegistry meters) {
        settings.gateway().mqtt().forEach((name, mqtt) -> {
            String gateway = mqtt.gateway().orElse(device.gateway());
            if (!gateway.equals(device.gateway())) {
                LOG.info(
                        "the MQTT subscription {} is left to the gateway {}; this is {}",
                        name,
                        gateway,
                        device.gateway());
                return;
            }
            Dialer dialer = new Dialer(vertx, mqtt, "sensorline-" + gateway + "-" + name, settings.dir(), clock::now);
            Subscriber subscriber = new Subscriber(name, dialer, new Topics(mqtt), spool, intake, meters);
            subscriber.onMessage(loops.startAside("mqtt-" + name, subscriber)::wake);
        });
    }
}
