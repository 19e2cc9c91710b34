package io.sensorline.cli.install;

import io.sensorline.core.records.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A small file of JSON, which readers see whole or not at all. */
public final class JsonFile {
    private JsonFile() {}

    public static <T> Optional<T> read(Path file, Class<T> type) throws IOException {
        try {
            return Optional.of(Json.read(Files.readAllBytes(file), type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    public static void write(Path file, Object value) throws IOException {
        Path next = file.resolveSibling(file.getFileName() + ".new");
        Files.write(
                next,
                Json.write(value),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
