package io.sensorline.archive.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * What the file system says of a file, by which a change is noticed without reading it.
 *
 * @param identity differs once another file has been given the name
 */
public record Stamp(String identity, long size, String modified) {
    public static final Stamp MISSING = new Stamp("", 0, "");

    public static Stamp of(Path file) throws IOException {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(
                    String.valueOf(found.fileKey()),
                    found.size(),
                    found.lastModifiedTime().toString());
        } catch (NoSuchFileException e) {
            return MISSING;
        }
    }
}
