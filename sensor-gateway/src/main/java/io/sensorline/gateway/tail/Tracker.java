package io.sensorline.gateway.tail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each cursor with its file, whatever is done to the files.
 *
 * <p>A cursor stays with its inode while it {@linkplain Cursor#fits fits}. Otherwise it is an orphan, and goes to a
 * file that holds what it had read: a copy made for rotation, a file that an editor wrote anew, or the same file after
 * a restart. A file that no cursor claims is read from its start, unless it is a copy of one that is being read.
 */
final class Tracker {
    private static final Logger LOG = LoggerFactory.getLogger(Tracker.class);
    /** How long an editor has to write a file anew, before what is there counts as another file. */
    private static final long REWRITE_MILLIS = 3000;
    /** Cursors from before the start whose files are missing: their disk may not be mounted yet. */
    private static final int MISSING_KEPT = 1000;

    /** A cursor without a file, since some time in this run or else since before it. */
    private record Orphan(Cursor cursor, @Nullable Long since) {}

    private final Spool spool;
    private final Map<String, Followed> byInode = new HashMap<>();
    private final List<Orphan> orphans = new ArrayList<>();
    private long undecidedBytes;

    Tracker(Spool spool, List<Cursor> stored) {
        this.spool = spool;
        stored.forEach(cursor -> orphans.add(new Orphan(cursor, null)));
    }

    Collection<Followed> files() {
        return byInode.values();
    }

    /** The bytes in files that may be in the middle of being written anew. */
    long undecidedBytes() {
        return undecidedBytes;
    }

    /**
     * Brings the cursors into line with the files that are there now.
     *
     * @param history the entries that were rotated before the gateway first looked
     */
    void update(Map<String, Listing.Entry> entries, Set<Listing.Entry> history, long now) throws IOException {
        for (Followed followed : List.copyOf(byInode.values())) {
            check(followed, entries.get(followed.entry.inode()), now);
        }
        Map<Listing.Entry, LogFile> unknown = new LinkedHashMap<>();
        try {
            for (Listing.Entry entry : entries.values()) {
                LogFile file = byInode.containsKey(entry.inode()) ? null : LogFile.open(entry);
                if (file != null) {
                    unknown.put(entry, file);
                }
            }
            claim(unknown, now);
            undecidedBytes = 0;
            for (Listing.Entry entry : List.copyOf(unknown.keySet())) {
                begin(entry, unknown, history.contains(entry), now);
            }
        } finally {
            for (LogFile file : unknown.values()) {
                file.close();
            }
        }
        expire(now);
    }

    private void check(Followed followed, Listing.@Nullable Entry entry, long now) throws IOException {
        if (entry == null) {
            followed.goneAt = requireNonNullElse(followed.goneAt, now);
            if (followed.isSpent(now) || !followed.cursor.fits(followed.file)) {
                forget(followed.cursor);
                drop(followed);
            }
            return;
        }
        boolean changed = !entry.stamp().equals(followed.entry.stamp());
        followed.entry = entry;
        followed.goneAt = null;
        if (changed) {
            followed.changed();
            if (!followed.cursor.fits(followed.file)) {
                orphans.add(new Orphan(followed.cursor.movedTo(entry), now));
                drop(followed);
            }
        }
    }

    private void claim(Map<Listing.Entry, LogFile> unknown, long now) throws IOException {
        // Each cursor's own inode first, or it might take a copy of its file.
        for (boolean ownInode : new boolean[] {true, false}) {
            for (Orphan orphan : List.copyOf(orphans)) {
                if (claim(orphan, ownInode, unknown, now) || (!ownInode && claimCopy(orphan.cursor()))) {
                    orphans.remove(orphan);
                }
            }
        }
        for (Followed gone : List.copyOf(byInode.values())) {
            boolean justGone = gone.goneAt != null && now - gone.goneAt <= REWRITE_MILLIS;
            if (justGone && claim(new Orphan(gone.cursor, gone.goneAt), false, unknown, now)) {
                drop(gone);
            }
        }
    }

    private boolean claim(Orphan orphan, boolean ownInode, Map<Listing.Entry, LogFile> unknown, long now)
            throws IOException {
        Cursor cursor = orphan.cursor();
        for (Map.Entry<Listing.Entry, LogFile> candidate : unknown.entrySet()) {
            Listing.Entry entry = candidate.getKey();
            LogFile file = candidate.getValue();
            if (ownInode != entry.inode().equals(cursor.inode()) || !(ownInode || mayMove(cursor, entry))) {
                continue;
            }
            if (cursor.fits(file)) {
                follow(entry, unknown, cursor.movedTo(entry), now);
                return true;
            }
            // A copy made before our last read, or a file that lost its end in a power cut.
            boolean mayBeShort = ownInode ? orphan.since() == null : entry.rotated();
            if (mayBeShort && file.size() > 0 && cursor.overruns(file)) {
                follow(entry, unknown, cursor.movedTo(entry).atEndOf(file), now);
                return true;
            }
        }
        return false;
    }

    /** Two sensors' logs may be alike, so a cursor moves only to its own name, or to a rotated one. */
    private static boolean mayMove(Cursor cursor, Listing.Entry entry) {
        boolean sameName =
                entry.path().getFileName().equals(Path.of(cursor.path()).getFileName());
        return !cursor.head().isEmpty() && (sameName || entry.rotated());
    }

    /** The file was copied, and the copy noticed, before it was truncated. */
    private boolean claimCopy(Cursor cursor) throws IOException {
        Followed best = null;
        for (Followed copy : byInode.values()) {
            boolean holdsIt = copy.cursor.ignored()
                    && !cursor.ignored()
                    && mayMove(cursor, copy.entry)
                    && (cursor.fits(copy.file) || cursor.overruns(copy.file));
            if (holdsIt && (best == null || copy.file.size() > best.file.size())) {
                best = copy;
            }
        }
        if (best == null) {
            return false;
        }
        Cursor moved = cursor.movedTo(best.entry);
        forget(best.cursor);
        best.cursor = save(moved.fits(best.file) ? moved : moved.atEndOf(best.file));
        best.changed();
        return true;
    }

    private void begin(Listing.Entry entry, Map<Listing.Entry, LogFile> unknown, boolean history, long now)
            throws IOException {
        LogFile file = requireNonNull(unknown.get(entry));
        if (file.size() == 0 || mayBeRewritten(entry, file, now)) {
            undecidedBytes += file.size();
            return;
        }
        Cursor cursor = Cursor.atStartOf(entry);
        follow(entry, unknown, history || (entry.rotated() && isCopy(file)) ? cursor.ignoring(file) : cursor, now);
        for (Orphan replaced : List.copyOf(orphans)) {
            if (replaced.cursor().path().equals(cursor.path())) {
                LOG.warn("{} no longer holds what was read from it, and is read from its start", entry.path());
                release(replaced);
            }
        }
    }

    private boolean mayBeRewritten(Listing.Entry entry, LogFile file, long now) throws IOException {
        List<Orphan> recent = new ArrayList<>(orphans);
        byInode.values().forEach(followed -> recent.add(new Orphan(followed.cursor, followed.goneAt)));
        for (Orphan orphan : recent) {
            if (orphan.since() != null
                    && now - orphan.since() <= REWRITE_MILLIS
                    && mayMove(orphan.cursor(), entry)
                    && orphan.cursor().overruns(file)) {
                return true;
            }
        }
        return false;
    }

    private boolean isCopy(LogFile file) throws IOException {
        String start = file.text(0, Cursor.HEAD_BYTES);
        for (Followed other : byInode.values()) {
            if (other.goneAt == null
                    && other.file.size() >= file.size()
                    && other.file.text(0, start.length()).equals(start)) {
                return true;
            }
        }
        return false;
    }

    private void expire(long now) {
        for (Orphan orphan : List.copyOf(orphans)) {
            if (orphan.since() != null ? now - orphan.since() > REWRITE_MILLIS : orphans.size() > MISSING_KEPT) {
                release(orphan);
            }
        }
    }

    private void follow(Listing.Entry entry, Map<Listing.Entry, LogFile> unknown, Cursor cursor, long now) {
        save(cursor);
        byInode.put(entry.inode(), new Followed(requireNonNull(unknown.remove(entry)), entry, cursor, now));
    }

    private Cursor save(Cursor cursor) {
        spool.accept(List.of(), List.of(cursor.memo()));
        return cursor;
    }

    private void release(Orphan orphan) {
        forget(orphan.cursor());
        orphans.remove(orphan);
    }

    private void forget(Cursor cursor) {
        spool.forget(Memo.Kind.CURSOR, cursor.id());
    }

    private void drop(Followed followed) throws IOException {
        byInode.remove(followed.entry.inode());
        followed.file.close();
    }
}
