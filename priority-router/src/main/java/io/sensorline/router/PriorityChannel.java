package io.sensorline.router;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.topics.Topic;
import io.sensorline.router.transaction.Rush;
import io.sensorline.service.loop.Holdup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Emitter;

/** An outgoing channel to the priority topic. Each loop has its own, so that an import never queues before an alarm. */
final class PriorityChannel implements Rush {
    /** Bounds the memory that one batch of urgent readings takes. */
    private static final int MAX_UNCONFIRMED = 1000;

    private final Emitter<ProducerRecord<String, byte[]>> channel;
    private final Counter sent;
    private final List<CompletableFuture<Void>> unconfirmed = new ArrayList<>();

    PriorityChannel(Emitter<ProducerRecord<String, byte[]>> channel, String loop, MeterRegistry meters) {
        this.channel = channel;
        this.sent = Counter.builder("sensorline.router.urgent")
                .description("Readings sent to the priority topic")
                .tag("loop", loop)
                .register(meters);
    }

    @Override
    public void send(Topic topic, String key, byte[] value) {
        unconfirmed.add(channel.send(new ProducerRecord<>(topic.topicName(), key, value))
                .toCompletableFuture());
        if (unconfirmed.size() == MAX_UNCONFIRMED) {
            awaitSent();
        }
    }

    @Override
    public void awaitSent() {
        try {
            unconfirmed.forEach(CompletableFuture::join);
            sent.increment(unconfirmed.size());
        } catch (CompletionException e) {
            throw new Holdup("the brokers have not taken an urgent reading", e);
        } finally {
            unconfirmed.clear();
        }
    }
}
