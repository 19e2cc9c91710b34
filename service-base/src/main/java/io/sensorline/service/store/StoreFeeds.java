package io.sensorline.service.store;

import io.sensorline.core.topics.Topic;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Gaps;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.loop.Loops;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Connects a channel to a store, and starts the loops that this takes. */
@Singleton
public final class StoreFeeds {
    private static final long INBOX_BYTES = 8 << 20;

    private final Loops loops;
    private final Brokers brokers;
    private final Gaps gaps;
    private final Assignments assignments;
    private final KafkaClientService clients;

    StoreFeeds(Loops loops, Brokers brokers, Gaps gaps, Assignments assignments, KafkaClientService clients) {
        this.loops = loops;
        this.brokers = brokers;
        this.gaps = gaps;
        this.assignments = assignments;
        this.clients = clients;
    }

    public void start(String channelName, Multi<? extends Message<?>> channel, Topic topic, Store store) {
        Inbox inbox = new Inbox(channel, brokers, INBOX_BYTES);
        StoreFeed feed =
                new StoreFeed(topic, store, inbox, new Commits(clients, channelName), brokers, gaps, assignments);
        assignments.startFrom(feed);
        loops.start("brokers", brokers);
        inbox.wakes(loops.start(channelName, feed));
    }
}
