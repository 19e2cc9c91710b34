package io.sensorline.core.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second program out of a folder. The system drops the lock when its process dies. */
public final class FolderLock implements AutoCloseable {
    /** The folder is another program's. */
    public static final class Taken extends RuntimeException {
        private Taken(String message) {
            super(message, null, false, false);
        }
    }

    private final FileChannel channel;

    /** Creates the folder if need be, and takes it in the program's name. */
    public FolderLock(Path folder, String program) throws IOException {
        Files.createDirectories(folder);
        channel = FileChannel.open(
                folder.resolve("." + program + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new Taken("another " + program + " is using " + folder.toAbsolutePath());
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
