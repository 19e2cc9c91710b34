package io.sensorline.gateway.tail;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.screen.Screened;
import io.sensorline.gateway.spool.Piece;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One open file and its cursor: moves its new lines into the spool. */
final class Followed {
    /** How long the writer of a rotated or deleted file has to finish with it. */
    static final long LINGER_MILLIS = 60_000;

    /** One less than a batch holds, since every line gets a line end. */
    private static final int CHUNK_BYTES = Envelope.MAX_BYTES - 1;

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

    /** Spools the next chunk, and returns its length. */
    int read(Intake intake, long now) throws IOException {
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
        int length = chunk.length == 0 ? 0 : spool(chunk, abandoned, intake);
        if (size != readAtSize) {
            grewAt = now;
        }
        caughtUp = chunk.length < CHUNK_BYTES && LineEnds.next(chunk, length, chunk.length) == chunk.length;
        readAtSize = caughtUp ? cursor.position() - length + chunk.length : -1;
        return length;
    }

    private int spool(byte[] chunk, boolean abandoned, Intake intake) throws IOException {
        int padding = 0;
        while (!cursor.midLine() && padding < chunk.length && chunk[padding] == 0) {
            padding++;
        }
        int whole = LineEnds.afterLast(chunk, 0, chunk.length);
        int firstEnd = LineEnds.next(chunk, 0, chunk.length);
        if (cursor.midLine() && firstEnd > 0) {
            return fragment(Context.Fragment.CONTINUED, chunk, firstEnd, intake);
        }
        if (whole > 0) {
            Screened lines = intake.screen(Arrays.copyOf(chunk, whole), context(intake), caughtUp, cursor.mark());
            return commit(
                    lines.pieces(), cursor.after(chunk, whole, lines.receipt().after(), false), intake);
        }
        if (padding > 0) {
            return commit(List.of(), cursor.after(chunk, padding, cursor.mark(), false), intake);
        }
        if (chunk.length == CHUNK_BYTES) {
            return fragment(Context.Fragment.OVERLONG, chunk, chunk.length, intake);
        }
        return abandoned ? fragment(Context.Fragment.UNFINISHED, chunk, chunk.length, intake) : 0;
    }

    private int fragment(Context.Fragment kind, byte[] chunk, int length, Intake intake) throws IOException {
        Piece piece = intake.fragment(Arrays.copyOf(chunk, length), context(intake), kind);
        return commit(List.of(piece), cursor.after(chunk, length, cursor.mark(), true), intake);
    }

    private int commit(List<Piece> pieces, Cursor after, Intake intake) throws IOException {
        file.sync();
        intake.accept(pieces, List.of(after.memo()));
        int length = (int) (after.position() - cursor.position());
        cursor = after;
        return length;
    }

    private Context context(Intake intake) {
        return Context.lines("file:" + entry.path().getFileName(), intake.zone());
    }
}
