package io.sensorline.fleet;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.core.topics.Topic;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.service.StateFolder;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.store.StoreFeeds;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Opens the fleet's store, and connects it to its channel. */
@Singleton
final class MetadataStream {
    private static final String METADATA = "metadata";

    @Produces
    @Singleton
    Database database(StateFolder folder) throws IOException {
        return FleetStore.open(folder.resolve("fleet.db"));
    }

    void close(@Disposes Database database) {
        synchronized (database) {
            database.close();
        }
    }

    void start(
            @Observes StartupEvent start,
            @Channel(METADATA) Multi<Message<List<byte[]>>> metadata,
            StoreFeeds feeds,
            Database database,
            MeterRegistry meters) {
        feeds.start(METADATA, metadata, Topic.METADATA, new FleetStore(database, meters));
    }
}
