package io.sensorline.archive.history;

import io.sensorline.archive.file.Activity;
import io.sensorline.archive.file.Stamp;
import io.sensorline.archive.store.Source;
import io.sensorline.core.archive.ArchiveFiles;
import io.sensorline.core.lines.LineEnds;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * A place in one of the archive's files. It first checks that the file still begins with the bytes that a
 * {@link Source} stands for, and then reads on from there, a chunk at a time.
 */
final class Cursor implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 20;
    /** Small enough to stay in the processor's cache. */
    private static final int BLOCK_BYTES = 128 << 10;

    private static final int BLOCKS_CHECKED_AT_ONCE = 128;
    private static final int TAIL_BYTES = 4096;

    /** Whether the file is as the source remembers it. */
    enum Finding {
        UNKNOWN,
        SAME,
        CHANGED
    }

    final ArchiveFiles.Part part;

    private final CRC32C checksum = new CRC32C();
    private InputStream in = InputStream.nullInputStream();
    private Stamp stamp;
    private long position;
    /** The last bytes before the position. */
    private byte[] tail = {};

    private Finding finding = Finding.UNKNOWN;
    private boolean atEnd;
    private boolean lineLeft;

    Cursor(ArchiveFiles.Part part, Stamp stamp) throws IOException {
        this.part = part;
        this.stamp = stamp;
        in = new BufferedInputStream(part.open());
    }

    /** Does part of the check, if any is left. */
    Finding check(Source source) throws IOException {
        if (finding != Finding.UNKNOWN) {
            return finding;
        }
        byte[] block = new byte[BLOCK_BYTES];
        for (int i = 0; i < BLOCKS_CHECKED_AT_ONCE && finding == Finding.UNKNOWN; i++) {
            int count = in.readNBytes(block, 0, (int) Math.min(BLOCK_BYTES, source.bytes() - position));
            passed(block, count);
            if (count == 0) {
                boolean same = position == source.bytes() && checksum.getValue() == source.checksum() && endsALine();
                finding = same ? Finding.SAME : Finding.CHANGED;
            }
        }
        return finding;
    }

    /** Takes up an uncompressed file again, without a check, if all that seems to have happened is that it grew. */
    boolean resume(Stamp now) throws IOException {
        if (!now.equals(stamp) && !(now.identity().equals(stamp.identity()) && now.size() > stamp.size())) {
            return false;
        }
        in.close();
        in = new BufferedInputStream(part.open());
        stamp = now;
        atEnd = false;
        long start = position - tail.length;
        return in.skip(start) == start && Arrays.equals(in.readNBytes(tail.length), tail) && endsALine();
    }

    /** The next lines. A last line with no end is taken only if nobody is writing it: 2 may be the start of 25. */
    byte[] next(Activity archive) throws IOException {
        int wanted = part.isCompressed() ? CHUNK_BYTES : Math.clamp(stamp.size() - position, 0, CHUNK_BYTES);
        in.mark(wanted + 1);
        byte[] bytes = new byte[wanted];
        int count = in.readNBytes(bytes, 0, wanted);
        atEnd = count < CHUNK_BYTES;
        int whole = LineEnds.afterLast(bytes, 0, count);
        lineLeft = whole < count && (atEnd ? isBeingWritten(archive) : whole > 0);
        if (lineLeft) {
            in.reset();
            in.skipNBytes(whole);
            count = whole;
        }
        passed(bytes, count);
        return Arrays.copyOf(bytes, count);
    }

    boolean isAtEnd() {
        return atEnd;
    }

    /** The source, once it has the lines up to here. */
    Source reached(Source before, String mark, Source.Totals added) {
        return new Source(
                before.id(),
                before.name(),
                position,
                checksum.getValue(),
                mark,
                atEnd && !lineLeft ? stamp : Stamp.MISSING,
                before.totals().plus(added));
    }

    /** In this order: an append that ends between the two questions has changed the stamp. */
    private boolean isBeingWritten(Activity archive) throws IOException {
        return !part.isCompressed()
                && (!archive.isSettled() || !Stamp.of(part.path()).equals(stamp));
    }

    /** False if a last line that was taken without its end has been carried on since. */
    private boolean endsALine() throws IOException {
        in.mark(1);
        int next = in.read();
        in.reset();
        return tail.length == 0 || LineEnds.is(tail[tail.length - 1]) || next < 0 || LineEnds.is((byte) next);
    }

    private void passed(byte[] bytes, int count) {
        if (count > 0) {
            checksum.update(bytes, 0, count);
            position += count;
            tail = Arrays.copyOfRange(bytes, Math.max(0, count - TAIL_BYTES), count);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
