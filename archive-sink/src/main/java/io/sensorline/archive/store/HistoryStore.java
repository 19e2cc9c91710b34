package io.sensorline.archive.store;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The tables. Readings gather in a {@link Run}. A full one goes to {@code settled}, sorted by sensor, so that one sensor
 * is found in a few row groups, and is summed up in {@link Quarters}. Until then {@code fresh} holds as much of it as
 * has been published, so a backlog is written only once. Each change is one transaction, with the {@link Source}s that
 * it leads to.
 *
 * <p>One thread writes. After a failure it must close the store, which rolls back. Any thread may take a snapshot.
 */
public final class HistoryStore implements AutoCloseable {
    /** With the chunk that passes it, a run fits eight of DuckDB's row groups. */
    public static final int RUN_READINGS = 930_000;

    private static final int VERSION = 2;
    /** What is written in one step: half of a row group. */
    private static final int SLICE_READINGS = 61_440;
    /** Deleting more would take more memory than reading all the rest again. */
    private static final long MOST_DELETED = 5_000_000;

    private static final String EMPTY_FRESH = "CREATE OR REPLACE TABLE fresh " + Slices.COLUMNS + ";";
    private static final String TABLES =
            Dictionary.TABLE + Quarters.TABLE + EMPTY_FRESH + """
            CREATE OR REPLACE TABLE sources (id INTEGER, json VARCHAR);
            CREATE OR REPLACE TABLE settled %s;
            CREATE OR REPLACE VIEW readings AS SELECT *, rowid AS arrival FROM settled
                UNION ALL SELECT *, rowid + (1::BIGINT << 60) FROM fresh;
            """.formatted(Slices.COLUMNS);

    /** The table that the open transaction fills. */
    private enum Writing {
        NOTHING,
        FRESH,
        SETTLED
    }

    private final Duck duck;
    private final Path work;
    private final int runReadings;
    private final Run run;
    private final Slices slices;
    private final Map<Integer, Source> sources = new HashMap<>();
    private final Set<Duck> readers = ConcurrentHashMap.newKeySet();
    /** The sources that have got further than the tables say. */
    private final Map<Integer, Source> unsaved = new HashMap<>();

    private Dictionary names;
    private Source.Totals totals = Source.Totals.NONE;
    private Writing writing = Writing.NOTHING;
    /** How much of the run is in its table. */
    private int written;

    /**
     * Opens the file, or makes it.
     *
     * @param work a folder beside it, for sorting and for exports
     * @throws SQLException also if another release wrote it, or the archive's local times were read in another zone
     */
    public HistoryStore(Path file, Path work, ZoneId zone, long memoryBytes, int runReadings) throws SQLException {
        this.work = work;
        this.runReadings = runReadings;
        run = new Run(runReadings);
        duck = Duck.open(file, work, memoryBytes);
        try {
            checkFormat("version " + VERSION + ", zone " + zone);
            slices = Slices.of(duck, run);
            names = new Dictionary(duck);
            load();
        } catch (SQLException | RuntimeException e) {
            duck.close();
            throw e;
        }
    }

    private void checkFormat(String format) throws SQLException {
        if (duck.texts("SHOW TABLES").isEmpty()) {
            duck.run("BEGIN; CREATE TABLE format (format VARCHAR); " + TABLES);
            duck.update("INSERT INTO format VALUES (?)", format);
            duck.run("COMMIT");
        }
        List<String> found = duck.texts("FROM format");
        if (!found.equals(List.of(format))) {
            throw new SQLException("it was made for " + String.join("", found) + ", and not for " + format);
        }
    }

    private void load() throws SQLException {
        sources.clear();
        unsaved.clear();
        sourcesOf(duck).forEach(source -> sources.put(source.id(), source));
        totals = Source.Totals.of(sources.values());
        run.clear();
        written = duck.readAll("fresh", Slices::row, run::add);
    }

    private static List<Source> sourcesOf(Duck duck) throws SQLException {
        return duck.texts("SELECT json FROM sources").stream()
                .map(json -> Json.readOwn(json, Source.class))
                .toList();
    }

    /** As far as they have been added. */
    public List<Source> sources() {
        return List.copyOf(sources.values());
    }

    /** Of what a snapshot would have. */
    public Source.Totals totals() {
        return totals;
    }

    /** Adds a reading, which {@link #reached} must then account for. Not while {@link #write} has more to do. */
    public void add(Source source, Reading reading) {
        run.add(new Run.Row(
                source.id(), names.id(reading.sensor()), names.id(reading.metric()), reading.time(), reading.value()));
    }

    /** With the readings that were added, their source has got so far. */
    public void reached(Source after) throws SQLException {
        names.save();
        sources.put(after.id(), after);
        unsaved.put(after.id(), after);
    }

    /** Begins to {@link #write} all that was added, so that snapshots have it. Returns whether more is left to do. */
    public boolean publish() throws SQLException {
        if (writing == Writing.NOTHING && !unsaved.isEmpty() && !run.isFull()) {
            duck.run("BEGIN");
            writing = Writing.FRESH;
        }
        return write();
    }

    /** Does a short part of any writing that is due. Returns whether more is left to do. */
    public boolean write() throws SQLException {
        if (writing == Writing.NOTHING) {
            if (!run.isFull()) {
                return false;
            }
            run.sort();
            duck.run("BEGIN; " + EMPTY_FRESH);
            writing = Writing.SETTLED;
            written = 0;
        }
        writeSlice();
        if (written == run.size()) {
            commit();
        }
        return writing != Writing.NOTHING;
    }

    private void writeSlice() throws SQLException {
        int end = Math.min(run.size(), written + SLICE_READINGS);
        if (writing == Writing.SETTLED) {
            Quarters quarters = new Quarters();
            slices.copy(written, end, "settled", quarters::add);
            duck.append("quarters", quarters::appendTo);
        } else {
            slices.copy(written, end, "fresh", _ -> {});
        }
        written = end;
    }

    private void commit() throws SQLException {
        for (Source source : unsaved.values()) {
            duck.update("DELETE FROM sources WHERE id = ?", source.id());
            duck.update("INSERT INTO sources VALUES (?, ?)", source.id(), Json.text(source));
        }
        duck.run("COMMIT");
        unsaved.clear();
        totals = Source.Totals.of(sources.values());
        if (writing == Writing.SETTLED) {
            run.clear();
            written = 0;
        }
        writing = Writing.NOTHING;
    }

    /** Drops a source and its readings, and all that is not written yet. If it is large, all others go with it. */
    public void forget(Source source) throws SQLException {
        if (source.totals().readings() > MOST_DELETED || sources.size() == 1) {
            duck.run("BEGIN; " + TABLES + " COMMIT");
            names = new Dictionary(duck);
        } else {
            duck.run("""
                    BEGIN; DELETE FROM sources WHERE id = %1$s; DELETE FROM fresh WHERE source = %1$s;
                    DELETE FROM settled WHERE source = %1$s; DELETE FROM quarters WHERE source = %1$s; COMMIT
                    """.formatted(source.id()));
        }
        load();
    }

    /** The store as it is now, until the snapshot is closed. Its sorts may use so much of the disk. */
    public synchronized Snapshot snapshot(long diskBytes) throws SQLException {
        Duck reader = duck.another();
        readers.add(reader);
        try {
            reader.run("SET max_temp_directory_size = '" + diskBytes + "B'; BEGIN");
            return new Snapshot(
                    reader, Source.Totals.of(sourcesOf(reader)), work, runReadings / 2, () -> readers.remove(reader));
        } catch (SQLException e) {
            readers.remove(reader);
            reader.close();
            throw e;
        }
    }

    /** Ends all snapshots too, since the file stays open as long as any of them does. */
    @Override
    public synchronized void close() throws SQLException {
        try (duck) {
            for (Duck reader : readers) {
                reader.close();
            }
        }
    }
}
