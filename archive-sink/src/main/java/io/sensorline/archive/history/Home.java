package io.sensorline.archive.history;

import static java.util.Objects.requireNonNull;

import io.sensorline.archive.file.Stamp;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** History's folder: its files, the room that it may take, and how its last few runs ended. */
public final class Home {
    private static final long RESERVE_BYTES = 1L << 30;

    private final Path folder;
    private final Path archive;

    public Home(Path folder, Path archive) {
        this.folder = folder;
        this.archive = archive;
    }

    Path store() {
        return folder.resolve("history.duckdb");
    }

    /** Makes the folder for sorts and exports, and clears what a crash left in it. */
    Path emptyWork() throws IOException {
        Path work = Files.createDirectories(folder.resolve("work"));
        delete(work, "*");
        return work;
    }

    /** The store must be closed. */
    void discard() throws IOException {
        // The log first: it must never be played into another store.
        delete(folder, "history.duckdb.*");
        Files.deleteIfExists(store());
    }

    /** What history may still write. It leaves a gigabyte free, or a tenth of a small disk. */
    long spareBytes() throws IOException {
        return disk().getUsableSpace() - reserve();
    }

    /** Whether the archive is about to need the room that the store takes. */
    boolean isInTheWay() throws IOException {
        return disk().getUsableSpace() < reserve() / 4
                && Files.exists(store())
                && Files.getFileStore(folder).equals(Files.getFileStore(requireNonNull(archive.getParent())));
    }

    /** How many runs in a row have died soon after they started DuckDB. */
    long earlyDeaths() throws IOException {
        return Stamp.of(deaths()).size();
    }

    /** Counts this run among them, until it has {@link #survived()}. */
    void mayDie() throws IOException {
        Files.write(deaths(), new byte[] {'\n'}, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    void survived() throws IOException {
        Files.deleteIfExists(deaths());
    }

    private Path deaths() {
        return folder.resolve("early-deaths");
    }

    /** Not a FileStore, which reads the table of mounts each time. */
    private File disk() throws IOException {
        return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toFile();
    }

    private long reserve() throws IOException {
        return Math.min(RESERVE_BYTES, disk().getTotalSpace() / 10);
    }

    private static void delete(Path folder, String glob) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        }
    }
}
