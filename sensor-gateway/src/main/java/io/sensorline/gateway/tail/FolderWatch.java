package io.sensorline.gateway.tail;

import io.sensorline.core.settings.FilePattern;
import io.sensorline.service.loop.Runner;
import io.sensorline.service.loop.Worker;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Wakes the follower as soon as a followed folder changes. Its regular look covers what the system does not report. */
public final class FolderWatch implements Worker {
    private final WatchService watcher = FileSystems.getDefault().newWatchService();
    private final List<FilePattern> patterns;
    private final Runner follower;

    public FolderWatch(List<FilePattern> patterns, Runner follower) throws IOException {
        this.patterns = patterns;
        this.follower = follower;
    }

    @Override
    public int step() throws IOException, InterruptedException {
        WatchKey changed = watcher.poll(500, TimeUnit.MILLISECONDS);
        if (changed != null) {
            changed.pollEvents();
            changed.reset();
            follower.wake();
            return 1;
        }
        for (FilePattern pattern : patterns) {
            if (Files.isDirectory(pattern.folder()) && Files.isReadable(pattern.folder())) {
                pattern.folder()
                        .register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
            }
        }
        return 1;
    }

    @Override
    public void stop() throws IOException {
        watcher.close();
    }
}
