package io.sensorline.router.alarms;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.settings.Settings;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.loop.Loops;
import io.sensorline.service.loop.Runner;
import io.sensorline.service.webhook.Webhooks;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Connects the notifier to its channel and the webhook, and starts it. */
@Singleton
final class NotifierSetup {
    private static final String CHANNEL = "notifier";
    private static final long INBOX_BYTES = 1 << 20;

    private final Assignments assignments = new Assignments();
    private final Settings settings;
    private final MeterRegistry meters;

    NotifierSetup(Settings settings, MeterRegistry meters) {
        this.settings = settings;
        this.meters = meters;
    }

    @Produces
    @Singleton
    @Identifier("notifier-assignments")
    KafkaConsumerRebalanceListener assignments() {
        return assignments;
    }

    void start(
            @Observes StartupEvent start,
            @Channel(CHANNEL) Multi<Message<List<byte[]>>> records,
            KafkaClientService clients,
            Brokers brokers,
            Loops loops,
            Webhooks webhooks) {
        Inbox inbox = new Inbox(records, brokers, INBOX_BYTES);
        SavedAlarms outbox = new SavedAlarms(settings);
        Consumer<Alarms.Outcome> outcomes = outcomeCounter();
        Notifier notifier = new Notifier(
                inbox,
                () -> clients.getConsumer(CHANNEL),
                assignments,
                brokers,
                outbox,
                stored -> new Alarms(settings, stored, outcomes));
        assignments.startFrom(notifier);
        Runner runner = loops.startAside(CHANNEL, notifier);
        inbox.wakes(runner);
        outbox.wakes(webhooks.deliver(outbox), runner::wake);

        gauge(
                "notifier.active",
                "1 in the router that keeps the alarms",
                Tags.empty(),
                () -> notifier.isActive() ? 1 : 0);
        gauge(
                "alarms.undelivered",
                "Alarms that the webhook has yet to hear of",
                Tags.empty(),
                outbox::countUndelivered);
        Stream.concat(settings.rules().keySet().stream(), Stream.of(PriorityRecord.DECLARED))
                .distinct()
                .forEach(rule -> gauge(
                        "alarms.active",
                        "Alarms that hold now",
                        Tags.of("rule", rule),
                        () -> outbox.countActive(rule)));
    }

    private Consumer<Alarms.Outcome> outcomeCounter() {
        Map<Alarms.Outcome, Counter> counters = new EnumMap<>(Alarms.Outcome.class);
        for (Alarms.Outcome outcome : Alarms.Outcome.values()) {
            counters.put(
                    outcome,
                    Counter.builder("sensorline.alarms.triggers")
                            .description("Urgent readings that found no alarm active, by what came of them")
                            .tag("outcome", outcome.name().toLowerCase(Locale.ROOT))
                            .register(meters));
        }
        return outcome -> requireNonNull(counters.get(outcome)).increment();
    }

    private void gauge(String name, String description, Tags tags, Supplier<Number> value) {
        Gauge.builder("sensorline." + name, value)
                .description(description)
                .tags(tags)
                .register(meters);
    }
}
