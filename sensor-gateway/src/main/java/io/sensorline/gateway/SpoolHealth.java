package io.sensorline.gateway;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.sensorline.core.batch.Lane;
import io.sensorline.gateway.spool.Spool;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Shows how full each lane is. A full lane leaves the gateway ready: the other lane still takes input. */
@Singleton
@Startup
@Readiness
final class SpoolHealth implements HealthCheck {
    private final Spool spool;

    SpoolHealth(Spool spool, MeterRegistry meters) {
        this.spool = spool;
        for (Lane lane : Lane.values()) {
            gauge(
                    "sensorline.spool.bytes",
                    "Compressed input in the spool",
                    lane,
                    () -> spool.usage(lane).bytes(),
                    meters);
            gauge(
                    "sensorline.spool.limit.bytes",
                    "The lane's share of the spool",
                    lane,
                    () -> spool.limitBytes(lane),
                    meters);
            gauge(
                    "sensorline.spool.lines",
                    "Lines accepted and not yet in Kafka",
                    lane,
                    () -> spool.usage(lane).lines(),
                    meters);
        }
    }

    private static void gauge(
            String name, String description, Lane lane, Supplier<Number> value, MeterRegistry meters) {
        Gauge.builder(name, value)
                .description(description)
                .tag("lane", lane.word())
                .register(meters);
    }

    @Override
    public HealthCheckResponse call() {
        HealthCheckResponseBuilder health = HealthCheckResponse.named("spool").down();
        for (Lane lane : Lane.values()) {
            long percent = 100 * spool.usage(lane).bytes() / spool.limitBytes(lane);
            health.withData(lane.word(), percent + "% full");
            if (percent < 100) {
                health.up();
            }
        }
        return health.build();
    }
}
