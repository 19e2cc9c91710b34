package io.sensorline.fleet;

import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.settings.Settings;
import io.sensorline.fleet.cluster.ClusterWatch;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.RuleCheck;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.Retired;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.fleet.store.Schema;
import io.sensorline.fleet.watch.Diagnosis;
import io.sensorline.fleet.watch.Retirement;
import io.sensorline.fleet.watch.WatchFile;
import io.sensorline.fleet.watch.Watchdog;
import io.sensorline.service.Machine;
import io.sensorline.service.StateFolder;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.sqlite.Database;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;

/** Makes the plain classes that the loops and the API share. */
@Singleton
final class Parts {
    private final Settings settings;
    private final Database database;
    private final WatchFile watchFile;
    private final Retired retired;

    @Produces
    @Singleton
    final Fleet fleet;

    @Produces
    @Singleton
    final FleetStore store;

    Parts(Settings settings, StateFolder folder, MeterRegistry meters) throws IOException {
        this.settings = settings;
        database = Schema.open(folder.resolve("fleet.db"));
        watchFile = new WatchFile(folder.resolve("watch.db"));
        retired = watchFile.retired();
        fleet = new Fleet(settings.fleet(), Runtime.getRuntime().maxMemory() / 3);
        store = new FleetStore(database, fleet, settings.fleet().keep(), Machine::monotonicMillis, meters);
    }

    @Produces
    @Singleton
    Judge judge() {
        return new Judge(fleet, retired, settings.fleet(), settings.routerFlushInterval());
    }

    @Produces
    @Singleton
    Present present(Judge judge) {
        return new Present(fleet, judge);
    }

    @Produces
    @Singleton
    RuleCheck ruleCheck() {
        return new RuleCheck(fleet, settings.rules());
    }

    @Produces
    @Singleton
    Retirement retirement() {
        return new Retirement(fleet, retired, watchFile);
    }

    @Produces
    @Singleton
    ClusterWatch clusterWatch(Brokers brokers) {
        return new ClusterWatch(
                brokers, store, settings.fleet().silence().dividedBy(4), settings.routerFlushInterval());
    }

    @Produces
    @Singleton
    Diagnosis diagnosis(Present present) {
        return new Diagnosis(present, settings.fleet().silence());
    }

    @Produces
    @Singleton
    Watchdog watchdog(Diagnosis diagnosis, ClusterWatch cluster) {
        return new Watchdog(
                fleet, diagnosis, cluster::pipeline, watchFile, settings.fleet().silence(), Machine::monotonicMillis);
    }

    @PreDestroy
    void close() {
        synchronized (fleet) {
            try (database;
                    watchFile) {
                store.save(true);
            }
        }
    }
}
