package io.sensorline.archive.file;

import io.sensorline.core.lines.LineEnds;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The archive. Each append is recorded, then made, then marked as made; one that was interrupted is finished before
 * anything else happens. Between appends the file is the user's, to move, delete or add to. No byte is ever cut.
 */
public final class ArchiveFile implements Activity {
    private static final Logger LOG = LoggerFactory.getLogger(ArchiveFile.class);

    private final Folder folder;
    private final String name;
    private final Journal journal;
    private final Days days;
    private final AtomicLong appendedBytes = new AtomicLong();
    /** Null while the state of the disk is unknown: at the start, and after any failure. */
    private volatile @Nullable Bookmark bookmark;

    private long expectedSize;

    public ArchiveFile(Folder folder, String name) {
        this(folder, name, Days.NONE);
    }

    public ArchiveFile(Folder folder, String name, Days days) {
        this.days = days;
        this.folder = folder;
        this.name = name;
        this.journal = new Journal(folder, name);
    }

    /** Finishes any interrupted append, and says how far the archive has then got. */
    public Bookmark bookmark() throws IOException {
        if (bookmark == null) {
            Append latest = journal.latest();
            expectedSize = latest.equals(Append.NONE) ? folder.size(name) : latest.end();
            if (!latest.made()) {
                finish(latest);
            }
            bookmark = latest.bookmark();
        }
        return bookmark;
    }

    /** Returns once the lines are on the disk. If it throws, {@link #bookmark()} says whether they count. */
    public void append(byte[] lines, Bookmark after) throws IOException {
        Bookmark before = bookmark();
        bookmark = null;
        if (lines.length > 0) {
            closeDayIfOver(before);
        }
        appendAtEnd(lines, after);
        bookmark = after;
        appendedBytes.addAndGet(lines.length);
    }

    /** Gives the file and any closed days other names, so that a new archive starts. */
    public void keepAside(String why) throws IOException {
        days.keepAside();
        keepFileAside(why);
    }

    @Override
    public long appendedBytes() {
        return appendedBytes.get();
    }

    @Override
    public boolean isSettled() {
        return bookmark != null;
    }

    private void keepFileAside(String why) throws IOException {
        if (folder.size(name) > 0) {
            LOG.error("{} {}. It is kept as {}, and a new archive starts", name, why, folder.renameAside(name));
        }
        expectedSize = 0;
    }

    private void closeDayIfOver(Bookmark at) throws IOException {
        Optional<String> closed = days.nameToClose();
        if (closed.isPresent()) {
            // A power cut may undo the mark on the last append, which would then be made again in the new file.
            journal.record(new Append(at, 0, new byte[0], false));
            folder.rename(name, closed.get());
            expectedSize = 0;
        }
    }

    private void appendAtEnd(byte[] lines, Bookmark after) throws IOException {
        long size = folder.size(name);
        if (size != expectedSize) {
            LOG.warn(
                    "{} has been moved or changed: it has {} bytes, where {} were written. Readings go on at its end",
                    name,
                    size,
                    expectedSize);
        }
        byte[] bytes = lines;
        if (lines.length > 0 && size > 0 && !Arrays.equals(folder.read(name, size - 1, 1), new byte[] {'\n'})) {
            bytes = ByteBuffer.allocate(lines.length + 1)
                    .put((byte) '\n')
                    .put(lines)
                    .array();
        }
        Append append = new Append(after, size, bytes, false);
        journal.record(append);
        folder.append(name, bytes);
        journal.markMade();
        expectedSize = append.end();
    }

    private void finish(Append append) throws IOException {
        journal.syncLatest();
        byte[] lines = append.lines();
        if (folder.size(name) < append.position()) {
            LOG.error(
                    "{} was moved or cut during an append. The append is made again, so the old file may hold its {} bytes too",
                    name,
                    lines.length);
            appendAtEnd(lines, append.bookmark());
            return;
        }
        byte[] found = folder.read(name, append.position(), lines.length);
        int mismatch = Arrays.mismatch(found, lines);
        int whole = mismatch < 0 ? lines.length : mismatch;
        if (!isOursOrBlank(found, lines)) {
            byte[] missing = Arrays.copyOfRange(lines, LineEnds.afterLast(lines, 0, whole), lines.length);
            // In this order, a crash between the two leads back here.
            journal.record(new Append(append.bookmark(), 0, missing, false));
            keepFileAside("was written to by something else during an append");
            appendAtEnd(missing, append.bookmark());
            return;
        }
        if (whole < found.length) {
            folder.write(name, append.position() + whole, Arrays.copyOfRange(lines, whole, found.length), true);
        }
        folder.append(name, Arrays.copyOfRange(lines, found.length, lines.length));
        journal.markMade();
    }

    /** After a power cut, some file systems show NULs where data did not reach the disk. */
    private static boolean isOursOrBlank(byte[] found, byte[] lines) {
        for (int i = 0; i < found.length; i++) {
            if (found[i] != lines[i] && found[i] != 0) {
                return false;
            }
        }
        return true;
    }
}
