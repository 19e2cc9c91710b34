package io.sensorline.archive.history;

import static java.util.Objects.requireNonNull;

import io.sensorline.archive.file.Activity;
import io.sensorline.archive.file.Stamp;
import io.sensorline.archive.store.HistoryStore;
import io.sensorline.archive.store.Source;
import io.sensorline.core.archive.ArchiveFiles;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes the store hold just what the archive's files hold, in rounds of short steps. A round lists the files, and
 * reads what each has gained. A file that has changed in any other way, or has gone, is forgotten, and the round begins
 * again.
 */
final class Mirror implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Mirror.class);
    /** An edit that keeps the length hides behind the sink's next append, so a growing file is checked now and then. */
    private static final long AUDIT_MILLIS = 60_000;

    private static final long AUDITED_BYTES_PER_MILLI = 1000;

    private final Path archive;
    private final String openName;
    private final HistoryStore store;
    private final ZoneId zone;
    private final Activity activity;
    private final LongSupplier millis;
    private final Runnable forgotten;
    private final Deque<ArchiveFiles.Part> left = new ArrayDeque<>();
    private final Map<String, Source> sources = new HashMap<>();

    /** Null between rounds. */
    private @Nullable List<ArchiveFiles.Part> listed;
    /** In the first file that is left. */
    private @Nullable Cursor cursor;
    /** The open file's, kept between rounds, so that it need not be checked from its start in each. */
    private @Nullable Cursor kept;

    private @Nullable Holdup unread;
    private ChunkReader reader;
    private boolean mayBeRenamed;
    private long auditedAt;
    private Stamp audited = Stamp.MISSING;

    Mirror(Path archive, HistoryStore store, ZoneId zone, Activity activity, LongSupplier millis, Runnable forgotten) {
        this.archive = archive;
        this.openName = new ArchiveFiles.Part(archive).name();
        this.store = store;
        this.zone = zone;
        this.activity = activity;
        this.millis = millis;
        this.forgotten = forgotten;
        reader = new ChunkReader(zone, "");
    }

    /**
     * Returns true at the end of a round: the store then has all that the archive had when the round began.
     *
     * @throws Holdup at the end of a round that could not read some file
     */
    boolean step() throws IOException, SQLException {
        if (store.write()) {
            return false;
        }
        if (listed == null) {
            begin();
        }
        while (cursor == null && !left.isEmpty() && isKnown(left.getFirst())) {
            left.removeFirst();
        }
        if (left.isEmpty()) {
            return end();
        }
        ArchiveFiles.Part part = left.getFirst();
        try {
            work(part);
        } catch (IOException e) {
            unread = new Holdup("cannot read " + part.path(), e);
            leaveFile();
            left.removeFirst();
        }
        return listed != null && left.isEmpty() && end();
    }

    /** About how much of the archive the round has yet to read, in bytes as they are on the disk. */
    long bytesLeft() throws IOException {
        long bytes = 0;
        for (ArchiveFiles.Part part : left) {
            Source source = sources.get(part.name());
            long size = Stamp.of(part.path()).size();
            bytes += source == null ? size : Math.max(0, size - source.bytes());
        }
        return bytes;
    }

    private void begin() throws IOException {
        listed = ArchiveFiles.list(archive);
        left.clear();
        left.addAll(listed);
        sources.clear();
        store.sources().forEach(source -> sources.put(source.name(), source));
        unread = null;
    }

    private boolean end() throws IOException, SQLException {
        if (store.publish()) {
            return false;
        }
        List<ArchiveFiles.Part> parts = requireNonNull(listed);
        listed = null;
        if (!parts.equals(ArchiveFiles.list(archive))) {
            return false;
        }
        Set<String> names = parts.stream().map(ArchiveFiles.Part::name).collect(Collectors.toSet());
        for (Source source : sources.values()) {
            if (!names.contains(source.name())) {
                forget(source, "has gone");
                return false;
            }
        }
        if (unread != null) {
            throw unread;
        }
        return true;
    }

    private boolean isKnown(ArchiveFiles.Part part) throws IOException {
        Source source = sources.get(part.name());
        if (source == null) {
            return false;
        }
        Stamp stamp = Stamp.of(part.path());
        if (isOpenFile(part)
                && !stamp.equals(audited)
                && millis.getAsLong() - auditedAt > Math.max(AUDIT_MILLIS, source.bytes() / AUDITED_BYTES_PER_MILLI)) {
            kept = null;
        }
        return !source.stamp().equals(Stamp.MISSING)
                && source.stamp().equals(stamp)
                && (kept != null || !isOpenFile(part));
    }

    private void work(ArchiveFiles.Part part) throws IOException, SQLException {
        if (cursor == null) {
            mayBeRenamed = !sources.containsKey(part.name()) && sources.containsKey(openName);
            open(part);
        }
        Cursor at = requireNonNull(cursor);
        Source source = sources.get(mayBeRenamed ? openName : part.name());
        if (source == null) {
            int id = sources.values().stream().mapToInt(Source::id).max().orElse(0) + 1;
            source = Source.unread(id, part.name());
        }
        Cursor.Finding finding = at.check(source);
        if (finding == Cursor.Finding.SAME) {
            read(at, source);
        } else if (finding == Cursor.Finding.CHANGED) {
            leaveFile();
            if (mayBeRenamed) {
                mayBeRenamed = false;
                open(part);
            } else if (ArchiveFiles.list(archive).equals(listed)) {
                forget(source, "has been replaced or changed");
            } else {
                // Its day was closed after the files were listed.
                listed = null;
            }
        }
    }

    private void open(ArchiveFiles.Part part) throws IOException {
        Stamp stamp = Stamp.of(part.path());
        if (isOpenFile(part)) {
            cursor = kept;
            kept = null;
            if (cursor != null && cursor.resume(stamp)) {
                return;
            }
            leaveFile();
            auditedAt = millis.getAsLong();
            audited = stamp;
        }
        cursor = new Cursor(part, stamp);
    }

    private void read(Cursor at, Source source) throws IOException, SQLException {
        if (!reader.mark().equals(source.mark())) {
            reader = new ChunkReader(zone, source.mark());
        }
        Source before = source.renamed(at.part.name());
        Source.Totals added = reader.read(at.next(activity), before, reading -> store.add(before, reading));
        Source after = at.reached(before, reader.mark(), added);
        if (!after.equals(source)) {
            store.reached(after);
        }
        if (mayBeRenamed) {
            sources.remove(openName);
            kept = null;
            mayBeRenamed = false;
        }
        sources.put(after.name(), after);
        if (at.isAtEnd()) {
            kept = isOpenFile(at.part) ? at : kept;
            leaveFile();
            left.removeFirst();
        }
    }

    private void forget(Source source, String why) throws SQLException {
        LOG.warn("{} {}, so history drops what it had read there", source.name(), why);
        store.forget(source);
        forgotten.run();
        kept = null;
        listed = null;
    }

    private boolean isOpenFile(ArchiveFiles.Part part) {
        return part.name().equals(openName);
    }

    private void leaveFile() throws IOException {
        Cursor done = cursor;
        cursor = null;
        if (done != null) {
            done.close();
        }
    }

    @Override
    public void close() throws IOException {
        leaveFile();
    }
}
