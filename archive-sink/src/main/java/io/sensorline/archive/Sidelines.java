package io.sensorline.archive;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.sensorline.archive.api.Desk;
import io.sensorline.archive.daily.Compressor;
import io.sensorline.archive.history.History;
import io.sensorline.archive.history.Home;
import io.sensorline.archive.history.Keeper;
import io.sensorline.archive.store.HistoryStore;
import io.sensorline.core.settings.ArchiveSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Loops;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Starts the work that follows the archive, and that the service is ready without: history, and compressing. */
@Singleton
final class Sidelines {
    private final Desk desk;

    Sidelines(Sink sink, Settings settings, Loops loops, MeterRegistry meters) {
        ArchiveSettings archive = settings.archive();
        if (archive.daily()) {
            loops.startAside("compressor", new Compressor(sink.days, sink.archive, Machine::monotonicMillis));
        }
        if (archive.history()) {
            // Not the StateFolder, which would stop the service if it could not be made.
            Home home = new Home(
                    settings.dir().resolve("archive-sink").toAbsolutePath().normalize(), sink.file);
            Keeper keeper = new Keeper(
                    home,
                    (file, work) -> new HistoryStore(
                            file, work, settings.zone(), archive.historyMemory(), HistoryStore.RUN_READINGS),
                    Machine::monotonicMillis);
            History history = new History(sink.file, settings.zone(), sink.archive, keeper, Machine::monotonicMillis);
            history.register(meters);
            desk = new Desk(history, loops.startAside("history", history)::wake);
        } else {
            desk = new Desk(null, () -> {});
        }
    }

    @Produces
    @Startup
    @Singleton
    Desk desk() {
        return desk;
    }
}
