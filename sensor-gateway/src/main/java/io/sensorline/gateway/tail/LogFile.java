package io.sensorline.gateway.tail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An open file, which stays the same file whatever becomes of its name. Its text is bytes, one to a character. */
final class LogFile implements AutoCloseable {
    private final FileChannel channel;
    private long syncedSize;
    private @Nullable FileTime syncedVersion;

    private LogFile(FileChannel channel) {
        this.channel = channel;
    }

    /** Returns null if the name has gone, or has passed to another file, since it was listed. */
    static @Nullable LogFile open(Listing.Entry entry) throws IOException {
        try {
            FileChannel channel = FileChannel.open(entry.path());
            if (Listing.inode(entry.path()).equals(Optional.of(entry.inode()))) {
                return new LogFile(channel);
            }
            channel.close();
            return null;
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    long size() throws IOException {
        return channel.size();
    }

    /** Up to so many bytes from the position; fewer at the end of the file. */
    byte[] read(long position, int most) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(Math.clamp(size() - position, 0, most));
        int read = 0;
        while (buffer.hasRemaining() && read >= 0) {
            read = channel.read(buffer, position + buffer.position());
        }
        return buffer.hasRemaining() ? Arrays.copyOf(buffer.array(), buffer.position()) : buffer.array();
    }

    String text(long position, int most) throws IOException {
        return new String(read(position, most), ISO_8859_1);
    }

    /**
     * Loggers seldom sync. A position that outlived its lines in a power cut would point into other lines.
     * A backlog that has not been modified since it was synced needs no sync for each chunk.
     */
    void sync(long upTo, FileTime modified) throws IOException {
        if (upTo > syncedSize || !modified.equals(syncedVersion)) {
            long size = size();
            channel.force(false);
            syncedSize = size;
            syncedVersion = modified;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
