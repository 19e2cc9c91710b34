package io.sensorline.service.kafka;

import io.sensorline.service.loop.LoopEnded;
import io.sensorline.service.loop.Runner;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordBatchMetadata;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Flow;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jspecify.annotations.Nullable;

/**
 * Holds an incoming channel's polls until a loop has dealt with them. The loop can thus fail and try again, where an
 * exception inside the channel would end it, and can take all that has gathered in one commit.
 *
 * <p>The channel's event loop adds; the loop's thread does the rest.
 */
public final class Inbox {
    private final Multi<? extends Message<?>> channel;
    private final Brokers brokers;
    private final long limitBytes;
    private final Deque<Poll> polls = new ArrayDeque<>();
    private volatile Runnable onArrival = () -> {};
    private boolean subscribed;
    private Flow.@Nullable Subscription subscription;
    private boolean awaitingPoll;
    private long bytes;
    private @Nullable Throwable failure;

    public Inbox(Multi<? extends Message<?>> channel, Brokers brokers, long limitBytes) {
        this.channel = channel;
        this.brokers = brokers;
        this.limitBytes = limitBytes;
    }

    public void wakes(Runner runner) {
        onArrival = runner::wake;
    }

    /** The waiting polls, oldest first. They stay until they are {@linkplain #remove removed}. */
    public synchronized List<Poll> waiting() {
        if (!subscribed) {
            // A channel that cannot resolve the brokers as it subscribes ends for good.
            brokers.checkReachable();
            subscribed = true;
            channel.subscribe().withSubscriber(new Subscriber());
        }
        if (failure != null) {
            throw new LoopEnded("its channel has failed", failure);
        }
        return List.copyOf(polls);
    }

    public synchronized void remove(int oldest) {
        for (int i = 0; i < oldest; i++) {
            bytes -= polls.remove().bytes();
        }
        askForMore();
    }

    private void askForMore() {
        if (subscription != null && !awaitingPoll && bytes < limitBytes) {
            awaitingPoll = true;
            subscription.request(1);
        }
    }

    private final class Subscriber implements Flow.Subscriber<Message<?>> {
        @Override
        public void onSubscribe(Flow.Subscription granted) {
            synchronized (Inbox.this) {
                subscription = granted;
                askForMore();
            }
        }

        @Override
        public void onNext(Message<?> message) {
            @SuppressWarnings("unchecked")
            IncomingKafkaRecordBatchMetadata<byte[], byte[]> batch =
                    message.getMetadata(IncomingKafkaRecordBatchMetadata.class).orElseThrow();
            List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>(batch.count());
            batch.getRecords().forEach(records::add);
            Poll poll = new Poll(batch.getConsumerGroupGenerationId(), records);
            synchronized (Inbox.this) {
                polls.add(poll);
                bytes += poll.bytes();
                awaitingPoll = false;
                askForMore();
            }
            onArrival.run();
        }

        @Override
        public void onError(Throwable error) {
            synchronized (Inbox.this) {
                failure = error;
            }
            onArrival.run();
        }

        @Override
        public void onComplete() {
            onError(new IllegalStateException("the channel has closed"));
        }
    }
}
