package io.sensorline.gateway.tail;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Formats;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.screen.Screened;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Piece;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One open file and its cursor: moves its new lines into the spool. */
final class Followed {
    /** How long the writer of a rotated or deleted file has to finish with it. */
    static final long LINGER_MILLIS = 60_000;

    /** One less than a piece holds, since every line gets a line end. */
    private static final int CHUNK_BYTES = Envelope.MAX_BYTES - 1;

    /** Fewer bytes than this are not worth two syncs, if there have just been some. */
    private static final int FEW_BYTES = 16 * 1024;

    /** Stands for the length of a chunk that is to wait. */
    private static final int PUT_OFF = -1;

    final LogFile file;
    Listing.Entry entry;
    Cursor cursor;
    /** When its name was found to be gone, if it is. */
    @Nullable
    Long goneAt;

    private long grewAt;
    /** The size at which all whole lines had been read, or -1. */
    private long readAtSize = -1;
    /** Whether the last read reached the end, so that what comes next has only just been written. */
    private boolean caughtUp;

    /** Until then, a few ordinary lines wait in the file for more. */
    private long gatherUntil = Long.MIN_VALUE;

    Followed(LogFile file, Listing.Entry entry, Cursor cursor, long now) {
        this.file = file;
        this.entry = entry;
        this.cursor = cursor;
        this.grewAt = now;
    }

    /** Whether new lines go to another file now. */
    boolean isRetired() {
        return goneAt != null || !entry.named();
    }

    boolean isSpent(long now) throws IOException {
        return goneAt != null && now - Math.max(goneAt, grewAt) > LINGER_MILLIS && (cursor.ignored() || left() == 0);
    }

    long unreadBytes() throws IOException {
        return file.size() == readAtSize ? 0 : left();
    }

    long unfinishedBytes() throws IOException {
        return left() - unreadBytes();
    }

    /** The content has changed, perhaps with the size unchanged. */
    void changed() {
        readAtSize = -1;
    }

    private long left() throws IOException {
        return cursor.ignored() ? 0 : Math.max(0, file.size() - cursor.position());
    }

    /** Whether lines have been seen, and put off. */
    boolean isGathering() {
        return caughtUp && readAtSize < 0;
    }

    /** Spools the next chunk, and returns its length. For so long after that, only urgent lines or many follow at once. */
    int read(Intake intake, Heritage heritage, long now, long gatherMillis) throws IOException {
        long size = file.size();
        boolean abandoned = isRetired() && now - grewAt > LINGER_MILLIS && size == readAtSize;
        if (cursor.ignored() || (size == readAtSize && !abandoned)) {
            return 0;
        }
        byte[] chunk = file.read(cursor.position(), CHUNK_BYTES);
        // After the read: the file may have been rewritten since it was listed.
        if (!cursor.fits(file)) {
            return 0;
        }
        Intake.Pace pace = caughtUp ? Intake.Pace.LIVE : Intake.Pace.BACKLOG;
        boolean mayWait = mayWait(chunk, now);
        // Should the spool be full, these rows will no longer be new when they are read again.
        caughtUp = false;
        int length = chunk.length == 0 ? 0 : spool(chunk, abandoned, pace, mayWait, intake, heritage);
        if (length == PUT_OFF) {
            caughtUp = true;
            readAtSize = -1;
            return 0;
        }
        if (length > 0) {
            gatherUntil = now + gatherMillis;
        }
        if (size != readAtSize) {
            grewAt = now;
        }
        // What is left may have line ends, if it is the start of a row of several lines.
        caughtUp = chunk.length < CHUNK_BYTES
                && (length == 0 || LineEnds.next(chunk, length, chunk.length) == chunk.length);
        readAtSize = caughtUp ? cursor.position() - length + chunk.length : -1;
        return length;
    }

    private boolean mayWait(byte[] chunk, long now) {
        return caughtUp && now < gatherUntil && chunk.length < FEW_BYTES && !isRetired();
    }

    private int spool(
            byte[] chunk, boolean abandoned, Intake.Pace pace, boolean mayWait, Intake intake, Heritage heritage)
            throws IOException {
        int padding = 0;
        while (!cursor.midLine() && padding < chunk.length && chunk[padding] == 0) {
            padding++;
        }
        int firstEnd = LineEnds.next(chunk, 0, chunk.length);
        if (cursor.midLine() && firstEnd > 0) {
            return fragment(Context.Fragment.CONTINUED, chunk, firstEnd, intake);
        }
        Map<String, String> found = cursor.found() == null ? heritage.of(entry.original()) : cursor.found();
        Options options = intake.optionsFor(source(entry.original())).with(new Options(found));
        byte[] lines = Arrays.copyOf(chunk, LineEnds.afterLast(chunk, 0, chunk.length));
        int whole = Formats.wholeRows(lines, options);
        if (whole > 0) {
            byte[] rows = whole == lines.length ? lines : Arrays.copyOf(lines, whole);
            Screened screened = intake.screen(rows, source(entry.path()), options, false, pace, cursor.mark());
            if (mayWait && screened.pieces().stream().noneMatch(piece -> piece.lane() == Lane.EXPRESS)) {
                return PUT_OFF;
            }
            Receipt receipt = screened.receipt();
            Cursor after = cursor.after(chunk, whole, receipt.after(), false).knowing(receipt.found());
            commit(screened.pieces(), after, heritage.update(entry.original(), found, receipt.found()), intake);
            intake.countMissing(receipt);
            return whole;
        }
        if (padding > 0) {
            return commit(List.of(), cursor.after(chunk, padding, cursor.mark(), false), List.of(), intake);
        }
        if (chunk.length == CHUNK_BYTES) {
            return fragment(Context.Fragment.OVERLONG, chunk, chunk.length, intake);
        }
        return abandoned ? fragment(Context.Fragment.UNFINISHED, chunk, chunk.length, intake) : 0;
    }

    private int fragment(Context.Fragment kind, byte[] chunk, int length, Intake intake) throws IOException {
        Piece piece = intake.fragment(Arrays.copyOf(chunk, length), context(intake), kind);
        return commit(List.of(piece), cursor.after(chunk, length, cursor.mark(), true), List.of(), intake);
    }

    private int commit(List<Piece> pieces, Cursor after, List<Memo> memos, Intake intake) throws IOException {
        file.sync(after.position(), entry.modified());
        intake.accept(
                pieces, Stream.concat(memos.stream(), Stream.of(after.memo())).toList());
        int length = (int) (after.position() - cursor.position());
        cursor = after;
        return length;
    }

    private Context context(Intake intake) {
        return Context.lines(source(entry.path()), intake.zone());
    }

    private static String source(Path file) {
        return "file:" + file.getFileName();
    }
}
