package io.sensorline.router;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.settings.Settings;
import io.sensorline.router.route.BatchRouter;
import io.sensorline.router.transaction.KafkaLedger;
import io.sensorline.router.transaction.Ledger;
import io.sensorline.router.transaction.Rush;
import io.sensorline.router.transaction.Transactions;
import io.sensorline.service.Machine;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Gaps;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.loop.Loops;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Connects the two loops to their channels, and starts them. */
@Singleton
final class Router {
    private static final String EXPRESS = "express";
    private static final String RAW = "raw";
    private static final String PRIORITY = "priority";
    private static final String FOUND_URGENT = "found-urgent";
    /** Of compressed batches: enough for the largest transaction, with the next one's start. */
    private static final long INBOX_BYTES = 3 << 20;

    private final Assignments expressAssignments = new Assignments();
    private final Settings settings;
    private final BatchRouter batchRouter;
    private final Loops loops;
    private final Brokers brokers;
    private final MeterRegistry meters;

    Router(Settings settings, Loops loops, Brokers brokers, MeterRegistry meters) {
        this.settings = settings;
        this.batchRouter = new BatchRouter(settings);
        this.loops = loops;
        this.brokers = brokers;
        this.meters = meters;
    }

    @Produces
    @Singleton
    @Identifier("express-assignments")
    KafkaConsumerRebalanceListener expressAssignments() {
        expressAssignments.startFrom(new FastStart(brokers));
        return expressAssignments;
    }

    void startFastLoop(
            @Observes StartupEvent start,
            @Channel(EXPRESS) Multi<Message<List<byte[]>>> express,
            @Channel(PRIORITY) @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> priority,
            KafkaClientService clients) {
        loops.start("brokers", brokers);
        Inbox inbox = new Inbox(express, brokers, INBOX_BYTES);
        Rush rush = new PriorityChannel(priority, "fast", meters);
        inbox.wakes(loops.start(
                "fast-loop",
                new FastLoop(
                        inbox,
                        batchRouter,
                        rush,
                        new Commits(clients, EXPRESS),
                        expressAssignments,
                        new Delay(Lane.EXPRESS, meters))));
    }

    void startMainLoop(
            @Observes StartupEvent start,
            @Channel(RAW) Multi<Message<List<byte[]>>> raw,
            @Channel(FOUND_URGENT) @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> priority,
            Assignments assignments,
            Gaps gaps) {
        Inbox inbox = new Inbox(raw, brokers, INBOX_BYTES);
        Ledger ledger = new KafkaLedger(brokers, settings.routerName().orElseGet(Machine::name));
        Transactions transactions = new Transactions(
                batchRouter,
                ledger,
                new PriorityChannel(priority, "main", meters),
                Machine::monotonicMillis,
                counter());
        Gathering gathering = new Gathering(settings.routerFlushInterval(), Machine::monotonicMillis);
        MainLoop loop = new MainLoop(inbox, ledger, transactions, gathering, assignments, gaps);
        assignments.startFrom(loop);
        inbox.wakes(loops.start("main-loop", loop));
    }

    private Consumer<Transactions.Counts> counter() {
        Counter commits = counter("transactions", "Transactions committed");
        Counter batches = counter("batches", "Batches routed");
        Counter resent = counter("batches.resent", "Batches dropped because they had come before");
        Counter parsed = counter("readings", "Readings committed to the readings topic");
        Counter rejected = counter("rejects", "Lines committed to the rejected topic");
        Delay delay = new Delay(Lane.ORDINARY, meters);
        return counts -> {
            delay.since(counts.arrivals);
            commits.increment();
            batches.increment(counts.batches);
            resent.increment(counts.resent);
            parsed.increment(counts.parsed);
            rejected.increment(counts.rejected);
        };
    }

    private Counter counter(String name, String description) {
        return Counter.builder("sensorline.router." + name)
                .description(description)
                .register(meters);
    }
}
