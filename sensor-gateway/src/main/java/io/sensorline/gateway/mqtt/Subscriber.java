package io.sensorline.gateway.mqtt;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Worker;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The loop of one subscription: take what has come, commit it, and only then acknowledge it. Messages that come during
 * a commit share the next.
 *
 * <p>All that a connection delivered is committed before the next is made, so the session knows every redelivery.
 */
final class Subscriber implements Worker {
    private static final long PING_MILLIS = Dialer.KEEP_ALIVE_SECONDS * 1000 / 2;

    /** Messages that are read, and wait for room in the spool. */
    private record Commit(
            List<Message> messages, List<Piece> pieces, List<Memo> memos, List<Gathering.Outcome> outcomes) {}

    private final String source;
    private final Dialer dialer;
    private final Topics topics;
    private final Payloads payloads;
    private final Session session;
    private final Intake intake;
    private final Map<Gathering.Outcome, Counter> counters = new EnumMap<>(Gathering.Outcome.class);
    private volatile Runnable wake = () -> {};
    private @Nullable Link link;
    private @Nullable Commit waiting;
    private long pingedAt;

    Subscriber(String name, Dialer dialer, Topics topics, Spool spool, Intake intake, MeterRegistry meters) {
        source = "mqtt:" + name;
        this.dialer = dialer;
        this.topics = topics;
        this.intake = intake;
        payloads = new Payloads(topics, intake.zone(), intake.optionsFor(source));
        session = new Session(name, spool);
        for (Gathering.Outcome outcome : Gathering.Outcome.values()) {
            counters.put(
                    outcome,
                    Counter.builder("sensorline.gateway.mqtt.messages")
                            .description("Messages from an MQTT broker, by what became of them")
                            .tags(
                                    "subscription",
                                    name,
                                    "outcome",
                                    outcome.name().toLowerCase(Locale.ROOT))
                            .register(meters));
        }
    }

    void onMessage(Runnable listener) {
        wake = listener;
    }

    @Override
    public int step() throws InterruptedException {
        Link open = link == null ? connect() : link;
        if (Machine.monotonicMillis() - pingedAt > PING_MILLIS) {
            pingedAt = Machine.monotonicMillis();
            open.keepAlive();
        }
        Optional<String> ending = open.ending();
        int done = commitNext(open);
        if (done == 0 && ending.isPresent()) {
            link = null;
            throw dialer.ended(ending.get());
        }
        return done;
    }

    /** What came with QoS 0 will not come again, so it is committed too. */
    @Override
    public void stop() {
        Link open = link;
        if (open != null) {
            open.close();
            while (commitNext(open) > 0) {
                // Until the queue is empty.
            }
        }
    }

    private Link connect() throws InterruptedException {
        Link made = dialer.dial(!session.filters().isEmpty(), () -> wake.run());
        List<String> filters = topics.toSubscribe();
        made.subscribe(
                filters,
                session.filters().stream().filter(old -> !filters.contains(old)).toList());
        session.connected(filters);
        waiting = new Commit(List.of(), List.of(), List.of(session.memo()), List.of());
        link = made;
        return made;
    }

    private int commitNext(Link from) {
        if (waiting == null) {
            List<Message> messages = from.take();
            if (messages.isEmpty()) {
                return 0;
            }
            from.forConfirmed(session::confirmed);
            waiting = read(messages);
        }
        Commit commit = waiting;
        if (!commit.pieces().isEmpty() || commit.messages().isEmpty()) {
            intake.accept(commit.pieces(), commit.memos());
        }
        waiting = null;
        from.acknowledge(commit.messages());
        commit.outcomes()
                .forEach(outcome -> requireNonNull(counters.get(outcome)).increment());
        return Math.max(1, commit.messages().size());
    }

    private Commit read(List<Message> messages) {
        Gathering gathering = new Gathering(intake, source);
        List<Gathering.Outcome> outcomes = new ArrayList<>();
        for (Message message : messages) {
            if (message.packet().isRetain()) {
                outcomes.add(Gathering.Outcome.RETAINED);
            } else {
                outcomes.add(session.repeats(message) ? Gathering.Outcome.REPEATED : gathering.add(message, payloads));
            }
        }
        List<Memo> memos = messages.stream().anyMatch(Message::isKept) ? List.of(session.memo()) : List.of();
        return new Commit(messages, gathering.finish(), memos, outcomes);
    }
}
