package io.sensorline.archive;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.sensorline.archive.daily.DailyFiles;
import io.sensorline.archive.file.ArchiveFile;
import io.sensorline.archive.file.DiskFolder;
import io.sensorline.archive.verify.Marks;
import io.sensorline.core.disk.FolderLock;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Topic;
import io.sensorline.service.store.StoreFeeds;
import io.smallrye.mutiny.Multi;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Takes the archive's folder, and connects the archive to its channel. */
@Singleton
final class Sink {
    private static final String READINGS = "readings";

    final Path file;
    final DailyFiles days;
    final ArchiveFile archive;

    private final FolderLock lock;

    Sink(Settings settings) throws IOException {
        file = settings.dir().resolve(settings.archive().file()).toAbsolutePath();
        lock = new FolderLock(requireNonNull(file.getParent()), "archive-sink");
        days = new DailyFiles(file, settings.archive().daily(), Clock.system(settings.zone()));
        archive = new ArchiveFile(
                new DiskFolder(requireNonNull(file.getParent())),
                file.getFileName().toString(),
                days);
    }

    void start(
            @Observes StartupEvent start,
            @Channel(READINGS) Multi<Message<List<byte[]>>> readings,
            StoreFeeds feeds,
            Marks marks,
            Settings settings,
            MeterRegistry meters) {
        Gauge.builder(
                        "sensorline.archive.disk.free.bytes",
                        requireNonNull(file.getParent()).toFile()::getUsableSpace)
                .description("Room left on the archive's disk")
                .register(meters);
        feeds.start(READINGS, readings, Topic.READINGS, new Archive(archive, settings.zone(), meters, marks::add));
    }

    @PreDestroy
    void release() throws IOException {
        lock.close();
    }
}
