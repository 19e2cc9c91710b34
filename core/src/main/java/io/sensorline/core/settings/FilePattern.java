package io.sensorline.core.settings;

import java.nio.file.Path;
import java.nio.file.PathMatcher;

/** One entry of {@code sensorline.gateway.files}: a folder, and a name or glob within it. */
public final class FilePattern {
    private final Path folder;
    private final Path name;
    private final PathMatcher glob;

    public FilePattern(Path base, String pattern) {
        Path whole = base.resolve(pattern).toAbsolutePath().normalize();
        Path written = Path.of(pattern).getParent();
        if (whole.getParent() == null || (written != null && written.toString().contains("*"))) {
            throw new IllegalArgumentException("expected a file, with a glob only in the last part of its path");
        }
        folder = whole.getParent();
        name = whole.getFileName();
        glob = whole.getFileSystem().getPathMatcher("glob:" + name);
    }

    public Path folder() {
        return folder;
    }

    public boolean matches(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return folder.equals(whole.getParent())
                && (name.equals(whole.getFileName()) || glob.matches(whole.getFileName()));
    }

    @Override
    public String toString() {
        return folder.resolve(name).toString();
    }
}
