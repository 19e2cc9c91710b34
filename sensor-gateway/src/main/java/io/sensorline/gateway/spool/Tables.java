package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.Json;
import io.sensorline.service.sqlite.Database;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The spool's SQL. Each lane's pieces have a table, so that neither needs an index to skip the other's. Their ids count
 * up from 1, and those of held pieces down from -1, for the same reason.
 */
final class Tables {
    /**
     * Version 2 has rows that version 1 would misread, and no new table: in an older file that would lie on another page
     * than in a new one, which is where a repair looks for it. Version 3 adds a column, whose default
     * stands for a record from each line.
     */
    static final List<String> VERSIONS = List.of("""
            CREATE TABLE express_piece (id INTEGER PRIMARY KEY, context TEXT, arrival INT, lines INT, size INT, bytes BLOB);
            CREATE TABLE ordinary_piece (id INTEGER PRIMARY KEY, context TEXT, arrival INT, lines INT, size INT, bytes BLOB);
            CREATE TABLE batch (id INTEGER PRIMARY KEY, name TEXT, lane TEXT, partition INT, envelope TEXT, lines INT, bytes BLOB);
            CREATE TABLE cursor (id INTEGER PRIMARY KEY, key TEXT UNIQUE, value TEXT);
            CREATE TABLE request (id INTEGER PRIMARY KEY, key TEXT UNIQUE, value TEXT)
            """, "PRAGMA user_version = 2", """
            ALTER TABLE express_piece ADD COLUMN records INT DEFAULT 20000;
            ALTER TABLE ordinary_piece ADD COLUMN records INT DEFAULT 20000
            """);

    static final List<String> NAMES = List.of("express_piece", "ordinary_piece", "batch", "cursor", "request");

    private static final int REQUESTS_KEPT = 100_000;

    /** A piece without its bytes, and so without the column that lies behind them. */
    record Waiting(long id, String context, long arrival, int lines, int size, int bytes) {}

    private final Database database;

    Tables(Database database) {
        this.database = database;
    }

    private static String pieces(Lane lane) {
        return lane.word() + "_piece";
    }

    void insert(Piece piece) {
        String id = piece.isHeld()
                ? "(SELECT ifnull(min(id), 0) - 1 FROM %1$s WHERE id < 0)"
                : "(SELECT ifnull(max(id), 0) + 1 FROM %1$s WHERE id > 0)";
        database.update(
                ("INSERT INTO %1$s VALUES (" + id + ", ?, ?, ?, ?, ?, ?)").formatted(pieces(piece.lane())),
                Json.text(piece.context()),
                piece.arrival().toEpochMilli(),
                piece.lines(),
                piece.size(),
                piece.compressed(),
                piece.records());
    }

    List<Waiting> oldest(Lane lane, int most) {
        return waiting(lane, "id > 0 ORDER BY id", most);
    }

    List<Waiting> oldestHeld(Lane lane, int most) {
        return waiting(lane, "id < 0 ORDER BY id DESC", most);
    }

    private List<Waiting> waiting(Lane lane, String which, int most) {
        return database.query(
                // Within the limits of a batch whatever a damaged row says, or it could never leave.
                "SELECT id, context, arrival, min(lines, ?), max(0, min(size, ?)), length(bytes) FROM " + pieces(lane)
                        + " WHERE " + which + " LIMIT ?",
                row -> new Waiting(
                        row.getLong(1), row.getString(2), row.getLong(3), row.getInt(4), row.getInt(5), row.getInt(6)),
                Envelope.MAX_LINES,
                Envelope.MAX_BYTES,
                most);
    }

    Piece load(Lane lane, Waiting piece, Context context) {
        return database.query(
                        "SELECT max(0, min(records, ?)), bytes FROM " + pieces(lane) + " WHERE id = ?",
                        row -> new Piece(
                                lane,
                                context,
                                Instant.ofEpochMilli(piece.arrival()),
                                piece.lines(),
                                row.getInt(1),
                                piece.size(),
                                row.getBytes(2)),
                        piece.lines(),
                        piece.id())
                .getFirst();
    }

    void delete(Lane lane, Waiting piece) {
        database.update("DELETE FROM " + pieces(lane) + " WHERE id = ?", piece.id());
    }

    void insert(Batch batch) {
        database.update(
                "INSERT INTO batch (name, lane, partition, envelope, lines, bytes) VALUES (?, ?, ?, ?, ?, ?)",
                batch.id(),
                batch.lane().word(),
                batch.partition(),
                batch.envelope(),
                batch.lines(),
                batch.compressed());
    }

    List<Batch> batches(Lane lane) {
        return database.query(
                "SELECT name, partition, envelope, lines, bytes FROM batch WHERE lane = ? ORDER BY id",
                row -> new Batch(
                        row.getString(1), lane, row.getInt(2), row.getString(3), row.getInt(4), row.getBytes(5)),
                lane.word());
    }

    void delete(Batch batch) {
        database.update("DELETE FROM batch WHERE name = ?", batch.id());
    }

    /** Of the lane's first batch or, if it has none, its first piece that is not held. */
    Optional<Instant> oldestArrival(Lane lane) {
        return database
                .query(
                        "SELECT unixepoch(envelope ->> 'arrival') FROM batch WHERE lane = ? AND json_valid(envelope)"
                                + " ORDER BY id LIMIT 1",
                        row -> Instant.ofEpochSecond(row.getLong(1)),
                        lane.word())
                .stream()
                .findFirst()
                .or(() -> oldest(lane, 1).stream().findFirst().map(piece -> Instant.ofEpochMilli(piece.arrival())));
    }

    Usage usage(Lane lane) {
        Usage unsealed = database.query(
                        "SELECT total(length(bytes) + ?), total(lines * (id > 0)), total(size * (id > 0)), total(id > 0),"
                                + " total(lines * (id < 0)) FROM " + pieces(lane),
                        row -> new Usage(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)),
                        Usage.ROW_BYTES)
                .getFirst();
        return batches(lane).stream().map(Usage::of).reduce(unsealed, Usage::plus);
    }

    void put(Memo memo) {
        Memo.Kind kind = memo.kind();
        database.update(
                "INSERT INTO " + kind.table
                        + " (key, value) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
                kind.prefix + memo.key(),
                memo.value());
        if (kind == Memo.Kind.REQUEST) {
            database.update("DELETE FROM request WHERE id <= (SELECT max(id) FROM request) - ?", REQUESTS_KEPT);
        }
    }

    Optional<String> memo(Memo.Kind kind, String key) {
        return database
                .query("SELECT value FROM " + kind.table + " WHERE key = ?", row -> row.getString(1), kind.prefix + key)
                .stream()
                .findFirst();
    }

    List<Memo> memos(Memo.Kind kind) {
        return database.query(
                "SELECT key, value FROM " + kind.table + " WHERE key GLOB ? ORDER BY id",
                row -> new Memo(kind, row.getString(1).substring(kind.prefix.length()), row.getString(2)),
                kind.glob());
    }

    void forget(Memo.Kind kind, String key) {
        database.update("DELETE FROM " + kind.table + " WHERE key = ?", kind.prefix + key);
    }
}
