package io.sensorline.archive.daily;

import static java.util.Objects.requireNonNull;

import io.sensorline.archive.file.Days;
import io.sensorline.archive.file.DiskFolder;
import io.sensorline.archive.file.Stamp;
import io.sensorline.core.archive.ArchiveFiles;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The closed days on a real disk. A file's day is the one on which it was written, whatever its readings' times. */
public final class DailyFiles implements Days {
    private static final Logger LOG = LoggerFactory.getLogger(DailyFiles.class);

    private final Path archive;
    private final boolean closing;
    private final Clock clock;
    private final DiskFolder folder;
    /** Null until the first append. The file's own time will not do then: an append may end after midnight. */
    private @Nullable LocalDate openDay;

    /**
     * Looks after an archive's days.
     *
     * @param closing whether to close more of them; those that were closed earlier are part of the archive anyway
     * @param clock in the site's zone
     */
    public DailyFiles(Path archive, boolean closing, Clock clock) {
        this.archive = archive;
        this.closing = closing;
        this.clock = clock;
        folder = new DiskFolder(requireNonNull(archive.getParent()));
    }

    @Override
    public Optional<String> nameToClose() throws IOException {
        if (!closing) {
            return Optional.empty();
        }
        LocalDate today = LocalDate.now(clock);
        LocalDate day = openDay;
        openDay = today;
        if (today.equals(day) || folder.size(archive.getFileName().toString()) == 0) {
            return Optional.empty();
        }
        if (day == null) {
            day = LocalDate.ofInstant(Files.getLastModifiedTime(archive).toInstant(), clock.getZone());
        }
        return day.equals(today) ? Optional.empty() : Optional.of(ArchiveFiles.freeName(archive, day));
    }

    @Override
    public synchronized void keepAside() throws IOException {
        for (ArchiveFiles.Part day : ArchiveFiles.days(archive)) {
            String name = day.path().getFileName().toString();
            LOG.error("{} is no longer part of the archive, and is kept as {}", name, folder.renameAside(name));
        }
    }

    /** The closed days that wait to be compressed, oldest first. */
    List<Path> uncompressed() throws IOException {
        return ArchiveFiles.days(archive).stream()
                .filter(day -> !day.isCompressed())
                .map(ArchiveFiles.Part::path)
                .sorted()
                .toList();
    }

    /** Where a day is compressed to. One name serves all, so crashes leave no litter. */
    Path draft() {
        return archive.resolveSibling("." + archive.getFileName() + ".compressing");
    }

    /**
     * Puts the synced draft in the day's place, unless the day has been changed or kept aside since it was as given.
     * At every moment one form or both are there, and whole.
     */
    synchronized void replace(Path day, Stamp asRead) throws IOException {
        if (Stamp.of(day).equals(asRead)) {
            Path compressed = compressed(day);
            // A crash may have come between these two steps before. Anything else under that name is the user's.
            if (Files.exists(compressed) && Files.mismatch(draft(), compressed) >= 0) {
                throw new Holdup(
                        compressed + " does not hold the same as " + day.getFileName() + ": remove one of them");
            }
            folder.replace(
                    draft().getFileName().toString(), compressed.getFileName().toString());
            Files.delete(day);
        }
    }

    private static Path compressed(Path day) {
        return day.resolveSibling(day.getFileName() + ArchiveFiles.COMPRESSED);
    }
}
