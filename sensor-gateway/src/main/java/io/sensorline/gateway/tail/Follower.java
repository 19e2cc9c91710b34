package io.sensorline.gateway.tail;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.records.Json;
import io.sensorline.core.settings.FilePattern;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loop that looks at the followed files, and spools a chunk from each that has grown. */
public final class Follower implements Worker {
    /** Bytes that are in the files and not in the spool: whole lines, and last lines that have no end yet. */
    public record Left(long unreadBytes, long unfinishedBytes) {}

    private static final Logger LOG = LoggerFactory.getLogger(Follower.class);
    /** Starts the key of a memo that says that a pattern has been looked at before. */
    private static final String KNOWN_PATTERN = "pattern:";

    private final List<FilePattern> patterns;
    private final Spool spool;
    private final Intake intake;
    private final LongSupplier clock;
    private final Tracker tracker;
    private final Heritage heritage;
    private final Set<String> knownPatterns = new HashSet<>();
    /** Fair, so that {@link #left()} gets its turn while a backlog is being read. */
    private final Lock lock = new ReentrantLock(true);

    private final long gatherMillis;
    private boolean gathering;

    /**
     * Takes up the stored cursors.
     *
     * @param gather the least time between commits for a logger that writes ordinary lines one by one
     * @param clock monotonic milliseconds
     */
    public Follower(List<FilePattern> patterns, Spool spool, Intake intake, Duration gather, LongSupplier clock) {
        this.gatherMillis = gather.toMillis();
        this.patterns = patterns;
        this.spool = spool;
        this.intake = intake;
        this.clock = clock;
        List<Cursor> cursors = new ArrayList<>();
        for (Memo memo : spool.memos(Memo.Kind.CURSOR)) {
            if (memo.key().startsWith(KNOWN_PATTERN)) {
                knownPatterns.add(memo.key());
            } else if (!Heritage.isKey(memo.key())) {
                try {
                    cursors.add(Json.read(memo.value().getBytes(UTF_8), Cursor.class));
                } catch (IOException e) {
                    LOG.error("a cursor in the spool is damaged, so its file is read again from the start", e);
                    spool.forget(Memo.Kind.CURSOR, memo.key());
                }
            }
        }
        heritage = new Heritage(spool);
        tracker = new Tracker(spool, cursors);
    }

    @Override
    public int step() throws IOException {
        lock.lock();
        try {
            List<String> unreadable = look();
            int work = readRetired();
            for (Followed followed : work == 0 ? tracker.files() : List.<Followed>of()) {
                work += followed.read(intake, heritage, clock.getAsLong(), gatherMillis);
            }
            gathering = tracker.files().stream().anyMatch(Followed::isGathering);
            if (work == 0 && !unreadable.isEmpty()) {
                throw new Holdup("no permission to read " + String.join(", ", unreadable));
            }
            return work;
        } finally {
            lock.unlock();
        }
    }

    @Override
    public long idleMillis() {
        return gathering ? Math.max(1, gatherMillis) : Worker.super.idleMillis();
    }

    /** Rotated files go first, and the oldest first of those, so that lines keep their order. */
    private int readRetired() throws IOException {
        List<Followed> retired = tracker.files().stream()
                .filter(Followed::isRetired)
                .sorted(Comparator.<Followed, FileTime>comparing(followed -> followed.entry.modified())
                        .thenComparing(followed -> followed.entry.path(), Comparator.reverseOrder()))
                .toList();
        for (Followed followed : retired) {
            int work = followed.read(intake, heritage, clock.getAsLong(), gatherMillis);
            if (work > 0) {
                return work;
            }
        }
        return 0;
    }

    /** Looks at the files as they are now. Any thread may call it. */
    public Left left() throws IOException {
        lock.lock();
        try {
            look();
            long unread = tracker.undecidedBytes();
            long unfinished = 0;
            for (Followed followed : tracker.files()) {
                unread += followed.unreadBytes();
                unfinished += followed.unfinishedBytes();
            }
            return new Left(unread, unfinished);
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void stop() throws IOException {
        for (Followed followed : tracker.files()) {
            followed.file.close();
        }
    }

    /** Returns what cannot be read, which must not keep the other files waiting. */
    private List<String> look() throws IOException {
        List<Listing.Entry> found = new ArrayList<>();
        Set<Listing.Entry> history = new HashSet<>();
        List<Memo> firstLooks = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        for (FilePattern pattern : patterns) {
            try {
                List<Listing.Entry> entries = Listing.of(pattern);
                found.addAll(entries);
                if (!knownPatterns.contains(KNOWN_PATTERN + pattern)) {
                    entries.stream().filter(entry -> !entry.named()).forEach(history::add);
                    firstLooks.add(new Memo(Memo.Kind.CURSOR, KNOWN_PATTERN + pattern, ""));
                }
            } catch (AccessDeniedException e) {
                unreadable.add(pattern.folder().toString());
            }
        }
        Map<String, Listing.Entry> byInode = new LinkedHashMap<>();
        // Originals before their copies.
        found.sort(Comparator.comparing(Listing.Entry::rotated));
        for (Listing.Entry entry : found) {
            if (Files.isReadable(entry.path())) {
                byInode.putIfAbsent(entry.inode(), entry);
            } else if (Files.exists(entry.path())) {
                unreadable.add(entry.path().toString());
            }
        }
        tracker.update(byInode, history, clock.getAsLong());
        if (!firstLooks.isEmpty()) {
            spool.accept(List.of(), firstLooks);
            firstLooks.forEach(memo -> knownPatterns.add(memo.key()));
        }
        return unreadable;
    }
}
