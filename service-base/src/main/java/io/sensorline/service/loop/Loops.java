package io.sensorline.service.loop;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.sensorline.service.Machine;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** The loops of a service: starts them, knows how they fare, and stops them before the channels close. */
@Singleton
public final class Loops {
    private static final long STOP_MILLIS = 5000;

    private final List<Runner> runners = new CopyOnWriteArrayList<>();
    private final MeterRegistry meters;

    Loops(MeterRegistry meters) {
        this.meters = meters;
    }

    /** Starts a loop that the service is not ready without. */
    public Runner start(String name, Worker worker) {
        return start(new Runner(name, worker, true));
    }

    /** Starts a loop whose holdups are shown, and leave the service ready. */
    public Runner startAside(String name, Worker worker) {
        return start(new Runner(name, worker, false));
    }

    private Runner start(Runner runner) {
        runner.start();
        runners.add(runner);
        Gauge.builder("sensorline.loop.working", runner, loop -> loop.isWorking() ? 1 : 0)
                .description("1 while the loop runs and nothing holds it up")
                .tag("loop", runner.name())
                .register(meters);
        return runner;
    }

    public List<String> problems() {
        return runners.stream()
                .flatMap(runner -> runner.problem().map(problem -> runner.name() + ": " + problem).stream())
                .toList();
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck liveness() {
        return () -> {
            HealthCheckResponseBuilder health =
                    HealthCheckResponse.named("loops-alive").up();
            runners.stream()
                    .filter(runner -> !runner.isLive())
                    .forEach(runner -> health.down()
                            .withData(runner.name(), runner.problem().orElse("stuck")));
            return health.build();
        };
    }

    @Produces
    @Singleton
    @Readiness
    HealthCheck readiness() {
        return () -> {
            HealthCheckResponseBuilder health =
                    HealthCheckResponse.named("loops-working").up();
            for (Runner runner : runners) {
                health.withData(runner.name(), runner.problem().orElse("ok"));
                if (runner.isEssential() && !runner.isWorking()) {
                    health.down();
                }
            }
            return health.build();
        };
    }

    void stop(@Observes ShutdownEvent shutdown) throws InterruptedException {
        runners.forEach(Runner::askToStop);
        long deadline = Machine.monotonicMillis() + STOP_MILLIS;
        for (Runner runner : runners) {
            runner.awaitStop(deadline - Machine.monotonicMillis());
        }
    }
}
