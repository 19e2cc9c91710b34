package io.sensorline.gateway.spool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.Json;
import io.sensorline.core.time.DateOrder;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.sqlite.Repair;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Input that is accepted and not yet in Kafka. Any thread may call it.
 *
 * <p>The only changes: a piece is {@linkplain #accept accepted}; one that is held is {@linkplain #release released};
 * pieces that are not held are {@linkplain #seal sealed} into a batch; a batch that Kafka has acknowledged is
 * {@linkplain #remove removed}.
 */
public final class Spool implements AutoCloseable {
    private static final int PIECES_PER_BATCH = 4096;
    private static final int RELEASED_AT_ONCE = 256;
    /** Sealing and removing are writes too, so a spool that filled its disk could never empty itself. */
    private static final long RESERVE_BYTES = 48 << 20;

    private final Database database;
    private final Tables tables;
    private final long limitBytes;
    private final LongSupplier freeBytes;
    private final Map<Lane, Usage> usage = new ConcurrentHashMap<>();
    /** Fair, so that an urgent piece waits for one commit of a backlog and not for all. */
    private final Lock lock = new ReentrantLock(true);

    private final Queue<Offer> offers = new ConcurrentLinkedQueue<>();
    private volatile Consumer<Lane> onAccepted = _ -> {};

    /** One call's input. */
    private static final class Offer {
        final List<Piece> pieces;
        final List<Memo> memos;
        boolean stored;

        Offer(List<Piece> pieces, List<Memo> memos) {
            this.pieces = pieces;
            this.memos = memos;
        }
    }

    /** The supplier gives the free bytes of the database's disk. */
    public Spool(Database database, long limitBytes, LongSupplier freeBytes) {
        this.freeBytes = freeBytes;
        this.database = database;
        this.tables = new Tables(database);
        this.limitBytes = limitBytes;
        for (Lane lane : Lane.values()) {
            usage.put(lane, tables.usage(lane));
        }
    }

    public static Database open(Path file) throws IOException {
        return Repair.open(file, Tables.VERSIONS, Tables.NAMES);
    }

    /** For simulations, where outliving a {@code Spool} stands for being on disk. */
    public static Database inMemory() {
        return new Database(":memory:", Tables.VERSIONS);
    }

    /** See {@link Database#checkSound()}. */
    public void checkSound() {
        database.checkSound();
    }

    public void onAccepted(Consumer<Lane> listener) {
        onAccepted = listener;
    }

    /**
     * Returns once the pieces and memos are on the disk, all or none.
     *
     * @throws SpoolFull if a piece's lane has no room
     */
    public void accept(List<Piece> pieces, List<Memo> memos) {
        pieces.forEach(piece -> checkRoom(piece.lane()));
        Offer offer = new Offer(pieces, memos);
        offers.add(offer);
        change(() -> {
            if (!offer.stored) {
                commitOffers(offer);
            }
        });
        pieces.forEach(piece -> onAccepted.accept(piece.lane()));
    }

    /** Callers that wait for the lock share one sync. If that fails, each of the others has a try of its own. */
    private void commitOffers(Offer own) {
        Set<Offer> taken = new LinkedHashSet<>(offers);
        taken.add(own);
        offers.removeAll(taken);
        database.transaction(() -> taken.forEach(offer -> {
            offer.pieces.forEach(tables::insert);
            offer.memos.forEach(tables::put);
        }));
        for (Offer offer : taken) {
            offer.stored = true;
            offer.pieces.forEach(piece -> count(piece.lane(), Usage.of(piece)));
        }
    }

    /**
     * Replaces some of the oldest held pieces with what the function makes of them, and says how many. The first that
     * it makes nothing of stays, with all after it on its lane.
     */
    public int release(Function<Piece, Optional<Piece>> releaser) {
        return Stream.of(Lane.values())
                .mapToInt(lane -> locked(() -> release(lane, releaser)))
                .sum();
    }

    private int release(Lane lane, Function<Piece, Optional<Piece>> releaser) {
        Map<Tables.Waiting, Piece> released = new LinkedHashMap<>();
        long size = 0;
        for (Tables.Waiting held : tables.oldestHeld(lane, RELEASED_AT_ONCE)) {
            Optional<Piece> next = size > Envelope.MAX_BYTES
                    ? Optional.empty()
                    : releaser.apply(tables.load(lane, held, context(held)));
            if (next.isEmpty()) {
                break;
            }
            released.put(held, next.get());
            size += held.size();
        }
        if (!released.isEmpty()) {
            database.transaction(() -> released.forEach((held, piece) -> {
                tables.delete(lane, held);
                tables.insert(piece);
            }));
            released.forEach((held, piece) -> {
                count(lane, Usage.held(held.bytes(), held.lines()).negated());
                count(piece.lane(), Usage.of(piece));
                onAccepted.accept(piece.lane());
            });
        }
        return released.size();
    }

    /**
     * Seals the lane's oldest piece, and those that can go with it, into a batch, which is on the disk on return.
     *
     * @param mostBytes of a batch that has several frames
     * @param sealer is given the frames
     */
    public Batch seal(Lane lane, int mostBytes, Function<List<Piece>, Batch> sealer) {
        return locked(() -> {
            List<Tables.Waiting> alike = alike(tables.oldest(lane, PIECES_PER_BATCH));
            Context context = context(alike.getFirst());
            Frames frames = new Frames(alike, piece -> tables.load(lane, piece, context), mostBytes);
            Batch batch = sealer.apply(frames.frames);
            database.transaction(() -> {
                alike.subList(0, frames.taken.size()).forEach(piece -> tables.delete(lane, piece));
                tables.insert(batch);
            });
            count(lane, Usage.of(batch));
            frames.taken.forEach(piece -> count(lane, Usage.of(piece).negated()));
            return batch;
        });
    }

    /** A router rejects a format that it does not know, and keeps its bytes. */
    private static Context context(Tables.Waiting piece) {
        try {
            return Json.read(piece.context().getBytes(UTF_8), Context.class);
        } catch (IOException e) {
            return new Context("spool", "damaged", ZoneOffset.UTC, DateOrder.DMY, false, null, null, null, null);
        }
    }

    /** The oldest piece, and those of the same context and arrival minute, in order. */
    private static List<Tables.Waiting> alike(List<Tables.Waiting> oldest) {
        Tables.Waiting first = oldest.getFirst();
        return oldest.stream()
                .filter(piece -> piece.context().equals(first.context()))
                .takeWhile(piece -> piece.arrival() / 60_000 == first.arrival() / 60_000)
                .toList();
    }

    /** The batches that an earlier run sealed, and never heard acknowledged. */
    public List<Batch> batches(Lane lane) {
        return locked(() -> tables.batches(lane));
    }

    /** Not synced: if a power cut brings the batches back, they are sent again and the router drops them. */
    public void remove(List<Batch> batches) {
        change(() -> {
            database.unsyncedTransaction(() -> batches.forEach(tables::delete));
            batches.forEach(batch -> count(batch.lane(), Usage.of(batch).negated()));
        });
    }

    public Optional<String> memo(Memo.Kind kind, String key) {
        return locked(() -> tables.memo(kind, key));
    }

    public List<Memo> memos(Memo.Kind kind) {
        return locked(() -> tables.memos(kind));
    }

    public void forget(Memo.Kind kind, String key) {
        change(() -> tables.forget(kind, key));
    }

    public Usage usage(Lane lane) {
        return requireNonNull(usage.get(lane));
    }

    public Usage usage() {
        return usage(Lane.EXPRESS).plus(usage(Lane.ORDINARY));
    }

    /** When the oldest input that is on its way in this lane arrived. */
    public Optional<Instant> oldestArrival(Lane lane) {
        return locked(() -> tables.oldestArrival(lane));
    }

    public long limitBytes() {
        return limitBytes;
    }

    /** A tenth is the express lane's, so that a backlog cannot keep urgent readings out. */
    public long limitBytes(Lane lane) {
        return lane == Lane.EXPRESS ? limitBytes / 10 : limitBytes - limitBytes / 10;
    }

    /** Input is taken while its lane is below the limit, so the last may go past it. */
    public void checkRoom(Lane lane) {
        if (usage(lane).bytes() >= limitBytes(lane)) {
            throw new SpoolFull(lane.word() + " lane");
        }
        long reserve = lane == Lane.EXPRESS ? RESERVE_BYTES / 2 : RESERVE_BYTES;
        long free = freeBytes.getAsLong();
        if (free < reserve && free + locked(database::reusableBytes) < reserve) {
            throw new SpoolFull("disk");
        }
    }

    @Override
    public void close() {
        change(database::close);
    }

    private void count(Lane lane, Usage change) {
        usage.merge(lane, change, Usage::plus);
    }

    private void change(Runnable work) {
        locked(() -> {
            work.run();
            return true;
        });
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
