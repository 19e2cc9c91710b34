package io.sensorline.archive.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** A folder on a real disk. */
public final class DiskFolder implements Folder {
    /** Java copies all that it is to write, and so much stays in the processor's cache. */
    private static final int SLICE_BYTES = 256 * 1024;

    private final Path folder;
    /** The files whose entries in the folder are known to be synced, since they were last created. */
    private final Set<String> synced = new HashSet<>();

    public DiskFolder(Path folder) {
        this.folder = folder;
    }

    @Override
    public long size(String name) throws IOException {
        try {
            return Files.size(folder.resolve(name));
        } catch (NoSuchFileException e) {
            return 0;
        }
    }

    @Override
    public byte[] read(String name, long position, int most) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve(name))) {
            return in.skip(position) == position ? in.readNBytes(most) : new byte[0];
        } catch (NoSuchFileException e) {
            return new byte[0];
        }
    }

    @Override
    public void append(String name, byte[] bytes) throws IOException {
        write(name, StandardOpenOption.APPEND, 0, bytes, true);
    }

    @Override
    public void write(String name, long position, byte[] bytes, boolean sync) throws IOException {
        write(name, StandardOpenOption.WRITE, position, bytes, sync);
    }

    private void write(String name, OpenOption mode, long position, byte[] bytes, boolean sync) throws IOException {
        Path path = folder.resolve(name);
        boolean created = !Files.exists(path);
        if (created) {
            Files.createDirectories(folder);
        }
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, mode)) {
            file.position(position);
            int at = 0;
            while (at < bytes.length) {
                at += file.write(ByteBuffer.wrap(bytes, at, Math.min(SLICE_BYTES, bytes.length - at)));
            }
            if (sync) {
                file.force(false);
            }
        }
        if (created) {
            synced.remove(name);
        }
        if (sync && !synced.contains(name)) {
            syncFolder();
            synced.add(name);
        }
    }

    @Override
    public void rename(String name, String newName) throws IOException {
        Files.move(folder.resolve(name), folder.resolve(newName));
        syncFolder();
    }

    /** Renames durably and in one step, over any file that has the new name. */
    public void replace(String name, String newName) throws IOException {
        Files.move(folder.resolve(name), folder.resolve(newName), StandardCopyOption.ATOMIC_MOVE);
        syncFolder();
    }

    private void syncFolder() throws IOException {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        }
    }
}
