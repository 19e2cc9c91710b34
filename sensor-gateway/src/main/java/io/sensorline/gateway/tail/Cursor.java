package io.sensorline.gateway.tail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Memo;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How far a file has been read, and how to know it again. Names change and inodes are reused, so it is known by its
 * bytes: its first, and the last that were read.
 *
 * @param mark a {@link LineOrder#mark()}
 * @param midLine whether the position is inside a line that is longer than a piece
 * @param ignored whether the file is not to be read: a copy of another, or rotated before the gateway first looked
 * @param found what was worked out from the lines so far, such as their header; null before the first
 */
record Cursor(
        String id,
        String path,
        String inode,
        long position,
        String head,
        String tail,
        String mark,
        boolean midLine,
        boolean ignored,
        @Nullable Map<String, String> found) {
    static final int HEAD_BYTES = 1024;
    static final int TAIL_BYTES = 256;

    static Cursor atStartOf(Listing.Entry entry) {
        return new Cursor(
                UUID.randomUUID().toString(),
                entry.path().toString(),
                entry.inode(),
                0,
                "",
                "",
                "",
                false,
                false,
                null);
    }

    Cursor ignoring(LogFile file) throws IOException {
        return new Cursor(id, path, inode, 0, file.text(0, HEAD_BYTES), "", "", false, true, null);
    }

    Cursor movedTo(Listing.Entry entry) {
        return new Cursor(
                id, entry.path().toString(), entry.inode(), position, head, tail, mark, midLine, ignored, found);
    }

    Cursor knowing(Map<String, String> nowFound) {
        return new Cursor(id, path, inode, position, head, tail, mark, midLine, ignored, nowFound);
    }

    /** After {@code bytes[0, length)}, which were read at this position. */
    Cursor after(byte[] bytes, int length, String newMark, boolean nowMidLine) {
        String newHead = head + new String(bytes, 0, Math.min(length, HEAD_BYTES - head.length()), ISO_8859_1);
        int kept = Math.min(length, TAIL_BYTES);
        String newTail = tail + new String(bytes, length - kept, kept, ISO_8859_1);
        newTail = newTail.substring(Math.max(0, newTail.length() - TAIL_BYTES));
        return new Cursor(id, path, inode, position + length, newHead, newTail, newMark, nowMidLine, false, found);
    }

    /** At the end of a file that holds only the start of what was read. */
    Cursor atEndOf(LogFile file) throws IOException {
        long size = file.size();
        String newTail = file.text(Math.max(0, size - TAIL_BYTES), (int) Math.min(size, TAIL_BYTES));
        // The rest of a line that was cut short will not come: what is written next starts a line of its own.
        return new Cursor(
                id,
                path,
                inode,
                size,
                head.substring(0, (int) Math.min(size, head.length())),
                newTail,
                mark,
                false,
                false,
                found);
    }

    /** Whether the file holds all that was read. */
    boolean fits(LogFile file) throws IOException {
        return file.text(0, head.length()).equals(head)
                && file.text(position - tail.length(), tail.length()).equals(tail);
    }

    /** Whether the file starts as this one did, as far as both go. */
    boolean startsLike(LogFile file) throws IOException {
        return !head.isEmpty() && head.startsWith(file.text(0, head.length()));
    }

    /** Whether the file holds only the start of what was read. */
    boolean overruns(LogFile file) throws IOException {
        return file.size() < position && startsLike(file);
    }

    Memo memo() {
        return new Memo(Memo.Kind.CURSOR, id, Json.text(this));
    }
}
