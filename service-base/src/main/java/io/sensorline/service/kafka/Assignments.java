package io.sensorline.service.kafka;

import io.quarkus.runtime.ShutdownEvent;
import io.sensorline.service.loop.Holdup;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.jspecify.annotations.Nullable;

/**
 * Puts a consumer at the right offsets whenever it is given partitions. Until those are known it holds the polling
 * thread, so that nothing is read from a wrong place. One channel of a service may name this bean.
 */
@Singleton
@Default
@Identifier("assignments")
public final class Assignments implements KafkaConsumerRebalanceListener {
    /** Says where to read from. It runs on the polling thread, and is asked again if it throws. */
    public interface Start {
        Map<TopicPartition, Long> offsets(Consumer<?, ?> consumer, Collection<TopicPartition> partitions)
                throws InterruptedException;
    }

    private final CountDownLatch stopping = new CountDownLatch(1);
    private volatile Start start = (_, _) -> {
        throw new Holdup("starting");
    };
    private volatile @Nullable String problem = "waiting for its partitions";

    public void startFrom(Start offsets) {
        start = offsets;
    }

    /** Throws if the consumer has yet to start reading, or cannot go on. */
    public void checkReading() {
        String now = problem;
        if (now != null) {
            throw new Holdup(now);
        }
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        try {
            while (!seek(consumer, partitions)) {
                if (stopping.await(500, TimeUnit.MILLISECONDS)) {
                    consumer.pause(partitions);
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean seek(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) throws InterruptedException {
        try {
            start.offsets(consumer, partitions).forEach(consumer::seek);
            problem = null;
            return true;
        } catch (WakeupException e) {
            throw e;
        } catch (RuntimeException e) {
            problem = e instanceof Holdup ? e.getMessage() : e.toString();
            return false;
        }
    }

    void stop(@Observes ShutdownEvent shutdown) {
        stopping.countDown();
    }
}
