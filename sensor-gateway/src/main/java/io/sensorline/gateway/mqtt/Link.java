package io.sensorline.gateway.mqtt;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.settings.MqttAddress;
import io.sensorline.gateway.clock.Moment;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.mqtt.MqttClient;
import io.vertx.mqtt.MqttClientOptions;
import io.vertx.mqtt.messages.MqttConnAckMessage;
import io.vertx.mqtt.messages.MqttPublishMessage;
import io.vertx.mqtt.messages.MqttSubAckMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One connection to a broker. The subscriber's thread calls what is not private. The client is touched only on its own
 * event loop, which hands messages over through a queue, and stops reading while that is full.
 */
final class Link {
    /** QoS 2 would be no safer: this client takes such a message from the broker before it passes it on. */
    private static final int AT_LEAST_ONCE = 1;

    private static final int REFUSED = 0x80;
    private static final int QUEUE_BYTES = 2 << 20;
    private static final long CONNECT_SECONDS = 15;

    private final Context loop;
    private final MqttClient client;
    private final Runnable wake;
    private final Queue<Message> received = new ConcurrentLinkedQueue<>();
    private final AtomicInteger queuedBytes = new AtomicInteger();
    private final Queue<Long> confirmed = new ConcurrentLinkedQueue<>();
    /** For each ping that is not answered yet, the messages that were acknowledged just before it. */
    private final Queue<List<Long>> pings = new ArrayDeque<>();

    private final AtomicReference<@Nullable String> ending = new AtomicReference<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    Link(Vertx vertx, MqttClientOptions options, Supplier<Moment> clock, Runnable wake) {
        this.wake = wake;
        loop = vertx.getOrCreateContext();
        client = MqttClient.create(vertx, options)
                .publishHandler(packet -> receive(packet, clock.get()))
                .pingResponseHandler(_ -> confirmed.addAll(requireNonNullElse(pings.poll(), List.of())))
                .exceptionHandler(failure -> end("the connection failed: " + failure.getMessage()))
                .closeHandler(_ -> end("the connection was closed; if that goes on, another client has this "
                        + "client-id, \"" + options.getClientId() + "\""));
    }

    /** Says whether the broker had kept a session. */
    boolean connect(MqttAddress address) throws InterruptedException, ExecutionException, TimeoutException {
        CompletableFuture<MqttConnAckMessage> answer = new CompletableFuture<>();
        loop.runOnContext(_ -> {
            try {
                client.connect(address.port(), address.host())
                        .onComplete(answer::complete, answer::completeExceptionally);
            } catch (RuntimeException e) {
                answer.completeExceptionally(e);
            }
        });
        return answer.get(CONNECT_SECONDS, TimeUnit.SECONDS).isSessionPresent();
    }

    /** The answer is not waited for, since a whole backlog may come before it. */
    void subscribe(List<String> filters, List<String> outdated) {
        whileConnected(() -> {
            if (!outdated.isEmpty()) {
                client.unsubscribe(outdated);
            }
            Map<String, Integer> wanted = new LinkedHashMap<>();
            filters.forEach(filter -> wanted.put(filter, AT_LEAST_ONCE));
            client.subscribeCompletionHandler(answer -> checkGranted(filters, answer));
            client.subscribe(wanted);
        });
    }

    /** What has come since the last call, even if the connection has ended. */
    List<Message> take() {
        List<Message> taken = new ArrayList<>();
        int bytes = 0;
        for (Message message; bytes < QUEUE_BYTES && (message = received.poll()) != null; ) {
            taken.add(message);
            bytes += message.weight();
        }
        if (queuedBytes.getAndAdd(-bytes) >= QUEUE_BYTES) {
            whileConnected(client::resume);
        }
        return taken;
    }

    /** A broker reads in order, so its answer to a ping shows that it has the acknowledgements that went before. */
    void acknowledge(List<Message> messages) {
        List<Message> kept = messages.stream().filter(Message::isKept).toList();
        if (!kept.isEmpty()) {
            whileConnected(() -> {
                kept.forEach(message -> message.packet().ack());
                ping(kept.stream().map(Message::identity).toList());
            });
        }
    }

    /** The client ends the connection if no answer comes. */
    void keepAlive() {
        whileConnected(() -> ping(List.of()));
    }

    /** Tells of the identity of each message that the broker will not send again. */
    void forConfirmed(LongConsumer listener) {
        for (Long identity; (identity = confirmed.poll()) != null; ) {
            listener.accept(identity);
        }
    }

    /** Why the connection is over. Once it is, no more messages come. */
    Optional<String> ending() {
        return closed.isDone() ? Optional.ofNullable(ending.get()) : Optional.empty();
    }

    void close() {
        loop.runOnContext(_ -> end("the gateway closed the connection"));
        closed.completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
    }

    private void receive(MqttPublishMessage packet, Moment arrival) {
        Message message = new Message(packet, arrival);
        boolean full = queuedBytes.addAndGet(message.weight()) >= QUEUE_BYTES;
        received.add(message);
        if (full && client.isConnected()) {
            client.pause();
        }
        wake.run();
    }

    private void ping(List<Long> acknowledged) {
        pings.add(acknowledged);
        client.ping();
    }

    private void checkGranted(List<String> filters, MqttSubAckMessage answer) {
        int refused = answer.grantedQoSLevels().indexOf(REFUSED);
        if (refused >= 0) {
            end("it refuses the subscription to \"" + filters.get(refused) + "\"");
        }
    }

    private void whileConnected(Runnable work) {
        loop.runOnContext(_ -> {
            if (client.isConnected()) {
                work.run();
            }
        });
    }

    private void end(String why) {
        if (ending.compareAndSet(null, why)) {
            client.disconnect().onComplete(_ -> {
                closed.complete(true);
                wake.run();
            });
        }
    }
}
