package io.sensorline.gateway.tail;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.settings.FilePattern;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files that a pattern names, and their rotated forms, such as {@code .1} and {@code -20270102}. */
final class Listing {
    private static final Pattern ROTATED = Pattern.compile("(.+?)[._-]\\d[\\d._T-]*");

    /**
     * One file.
     *
     * @param stamp changes when its content does
     * @param named whether the pattern itself matches it
     * @param rotated whether it is a rotated form of a name that the pattern matches
     * @param original its path before it was rotated
     */
    record Entry(
            Path path, Path original, String inode, String stamp, FileTime modified, boolean named, boolean rotated) {}

    private Listing() {}

    /** Empty if the folder is not there yet. */
    static List<Entry> of(FilePattern pattern) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(pattern.folder())) {
            for (Path path : folder) {
                Matcher rotation = ROTATED.matcher(path.getFileName().toString());
                Path original = original(pattern, path, rotation);
                boolean rotated = original != null;
                boolean named = pattern.matches(path);
                if (named || rotated) {
                    attributes(path)
                            .filter(BasicFileAttributes::isRegularFile)
                            .ifPresent(file -> entries.add(new Entry(
                                    path,
                                    requireNonNullElse(original, path),
                                    String.valueOf(file.fileKey()),
                                    file.size() + "@" + file.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                                    file.lastModifiedTime(),
                                    named,
                                    rotated)));
                }
            }
        } catch (NoSuchFileException | NotDirectoryException e) {
            return List.of();
        }
        return List.copyOf(entries);
    }

    /** The followed name may itself end in digits, so every place where a suffix could start is tried. */
    private static @Nullable Path original(FilePattern pattern, Path path, Matcher rotation) {
        if (!rotation.matches()) {
            return null;
        }
        String name = rotation.group();
        for (int end = rotation.end(1); end < name.length(); end++) {
            if ("._-".indexOf(name.charAt(end)) >= 0 && pattern.matches(path.resolveSibling(name.substring(0, end)))) {
                return path.resolveSibling(name.substring(0, end));
            }
        }
        return null;
    }

    static Optional<String> inode(Path path) throws IOException {
        return attributes(path).map(file -> String.valueOf(file.fileKey()));
    }

    private static Optional<BasicFileAttributes> attributes(Path path) throws IOException {
        try {
            return Optional.of(Files.readAttributes(path, BasicFileAttributes.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }
}
