package io.sensorline.fleet;

import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.topics.Topic;
import io.sensorline.fleet.cluster.ClusterWatch;
import io.sensorline.fleet.cluster.Recent;
import io.sensorline.fleet.gauges.Gauges;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.fleet.watch.Watchdog;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.loop.Loops;
import io.sensorline.service.store.StoreFeeds;
import io.sensorline.service.webhook.Webhooks;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Connects the channels, and starts the loops. */
@Singleton
final class MetadataStream {
    private static final String METADATA = "metadata";
    private static final String RECENT = "recent";
    private static final long RECENT_INBOX_BYTES = 1 << 20;

    void fold(
            @Observes StartupEvent start,
            @Channel(METADATA) Multi<Message<List<byte[]>>> metadata,
            StoreFeeds feeds,
            FleetStore store) {
        feeds.start(METADATA, metadata, Topic.METADATA, store);
    }

    void follow(
            @Observes StartupEvent start,
            @Channel(RECENT) Multi<Message<List<byte[]>>> channel,
            Recent recent,
            Brokers brokers,
            Loops loops) {
        Inbox inbox = new Inbox(channel, brokers, RECENT_INBOX_BYTES);
        inbox.wakes(loops.startAside(RECENT, recent.worker(inbox)));
    }

    void watch(
            @Observes StartupEvent start,
            ClusterWatch cluster,
            Watchdog watchdog,
            Gauges gauges,
            Webhooks webhooks,
            Loops loops) {
        if (webhooks.isSet()) {
            watchdog.notifies(webhooks.deliver(watchdog));
        }
        cluster.wakes(loops.startAside("cluster", cluster));
        loops.startAside("watchdog", watchdog);
        loops.startAside("gauges", gauges);
    }
}
