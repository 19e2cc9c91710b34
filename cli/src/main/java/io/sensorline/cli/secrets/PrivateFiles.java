package io.sensorline.cli.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

/** Writes files that only their owner can ever read, each whole or not at all, and notes which it changed. */
final class PrivateFiles {
    private final Set<Path> changed = new TreeSet<>();

    /** A file that holds this already is left alone. */
    void write(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        if (Files.exists(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Path folder = file.resolveSibling(".");
        Files.createDirectories(
                folder.normalize(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        // A temporary file is its owner's alone from the start.
        Path next = Files.createTempFile(folder, ".", ".new");
        try {
            Files.write(next, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
        changed.add(file);
    }

    Set<Path> changed() {
        return changed;
    }
}
