package io.sensorline.service.webhook;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.webhook.Courier;
import io.sensorline.core.webhook.Outbox;
import io.sensorline.core.webhook.Webhook;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Loops;
import io.sensorline.service.loop.Runner;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/** Gives a service's outbox a loop of its own, so that a slow webhook holds up nothing else. */
@Singleton
public final class Webhooks {
    private final Optional<Webhook> webhook;
    private final Duration pace;
    private final Loops loops;
    private final MeterRegistry meters;

    Webhooks(Settings settings, Loops loops, MeterRegistry meters) {
        this.webhook = Webhook.of(settings.alarms().webhook());
        this.pace = settings.alarms().webhook().pace();
        this.loops = loops;
        this.meters = meters;
    }

    /** For a request that is made once, outside any outbox. */
    public Optional<Webhook> webhook() {
        return webhook;
    }

    public boolean isSet() {
        return webhook.isPresent();
    }

    /** Starts the loop, if a webhook is set. Run the result whenever something has become due. */
    public Runnable deliver(Outbox outbox) {
        if (webhook.isEmpty()) {
            return () -> {};
        }
        Courier courier = new Courier(webhook.get(), outbox, pace, Machine::monotonicMillis);
        Counter delivered = Counter.builder("sensorline.webhook.notifications")
                .description("Notifications that the webhook has taken")
                .register(meters);
        Runner runner = loops.startAside("webhook", () -> {
            int count = courier.step();
            delivered.increment(count);
            courier.problem().ifPresent(problem -> {
                throw new Holdup(problem);
            });
            return count;
        });
        return runner::wake;
    }
}
