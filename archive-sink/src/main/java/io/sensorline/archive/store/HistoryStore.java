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
import org.duckdb.DuckDBAppender;

/**
 * The tables. Readings arrive in {@code fresh}, in the archive's order. Every two million move to {@code settled},
 * grouped by sensor, so that one sensor is found in a few row groups, and are summed up for the whole fleet in
 * {@code quarters}. Each change is one transaction, with the {@link Source} that it leads to.
 *
 * <p>One thread writes. After a failure it must close the store, which rolls back. Any thread may take a snapshot.
 */
public final class HistoryStore implements AutoCloseable {
    public static final int RUN_READINGS = 2_000_000;

    /** Every zone's day begins on a quarter of an hour. */
    static final int QUARTER_SECONDS = 900;
    /** Sums are divided by this, exactly, so that the largest values cannot overflow. */
    static final String SCALE = "1099511627776::DOUBLE";

    private static final int VERSION = 1;
    /** Deleting more would take more memory than reading all the rest again. */
    private static final long MOST_DELETED = 5_000_000;

    /** The key is a hash of the sensor's id: DuckDB's statistics tell texts apart by their first 8 bytes only. */
    private static final String READINGS = """
            (source INTEGER, key INTEGER, sensor VARCHAR, metric VARCHAR, second BIGINT, nano INTEGER,
             precision TINYINT, value DOUBLE, digits VARCHAR)""";

    private static final String TABLES = """
            CREATE OR REPLACE TABLE sources (id INTEGER, json VARCHAR);
            CREATE OR REPLACE TABLE fresh %1$s;
            CREATE OR REPLACE TABLE settled %1$s;
            CREATE OR REPLACE TABLE quarters (source INTEGER, metric VARCHAR, second BIGINT, count BIGINT,
                total DOUBLE, low DOUBLE, low_digits VARCHAR, high DOUBLE, high_digits VARCHAR);
            CREATE OR REPLACE VIEW readings AS SELECT *, rowid AS arrival FROM settled
                UNION ALL SELECT *, rowid + (1::BIGINT << 60) FROM fresh;
            """.formatted(READINGS);

    private static final String SETTLE = """
            BEGIN;
            INSERT INTO quarters SELECT source, metric, %s, count(*), fsum(value / %s),
                min(value), arg_min(digits, value), max(value), arg_max(digits, value) FROM fresh GROUP BY ALL;
            INSERT INTO settled SELECT * FROM fresh ORDER BY key, rowid;
            CREATE OR REPLACE TABLE fresh %s;
            COMMIT
            """.formatted(Sql.roundedDown("second", QUARTER_SECONDS), SCALE, READINGS);

    private final Duck duck;
    private final Path work;
    private final int runReadings;
    private final Map<Integer, Source> sources = new HashMap<>();
    private final Set<Duck> readers = ConcurrentHashMap.newKeySet();
    private long fresh;

    /**
     * Opens the file, or makes it.
     *
     * @param work a folder beside it, for sorting and for exports
     * @throws Outdated if another release wrote it, or the archive's local times were read in another zone
     */
    public HistoryStore(Path file, Path work, ZoneId zone, long memoryBytes, int runReadings) throws SQLException {
        this.work = work;
        this.runReadings = runReadings;
        duck = Duck.open(file, work, memoryBytes);
        try {
            load("version " + VERSION + ", zone " + zone);
        } catch (SQLException | RuntimeException e) {
            duck.close();
            throw e;
        }
    }

    /** A sound store that is of no use any more. */
    public static final class Outdated extends SQLException {
        private Outdated(String message) {
            super(message);
        }
    }

    private void load(String format) throws SQLException {
        if (duck.texts("SHOW TABLES").isEmpty()) {
            duck.run("BEGIN; CREATE TABLE format (format VARCHAR); " + TABLES);
            duck.update("INSERT INTO format VALUES (?)", format);
            duck.run("COMMIT");
        }
        List<String> found = duck.texts("FROM format");
        if (!found.equals(List.of(format))) {
            throw new Outdated("it was made for " + String.join("", found) + ", and not for " + format);
        }
        sourcesOf(duck).forEach(source -> sources.put(source.id(), source));
        fresh = Long.parseLong(duck.texts("SELECT count(*) FROM fresh").get(0));
    }

    static List<Source> sourcesOf(Duck duck) throws SQLException {
        return duck.texts("SELECT json FROM sources").stream()
                .map(json -> Json.readOwn(json, Source.class))
                .toList();
    }

    static int key(String sensor) {
        return sensor.hashCode();
    }

    public List<Source> sources() {
        return List.copyOf(sources.values());
    }

    /** Adds readings of a source, which has then got as far as is given. */
    public void add(List<Reading> readings, Source after) throws SQLException {
        duck.run("BEGIN");
        try (DuckDBAppender rows = duck.connection.createAppender("history", "main", "fresh")) {
            for (Reading reading : readings) {
                rows.beginRow()
                        .append(after.id())
                        .append(key(reading.sensor()))
                        .append(reading.sensor())
                        .append(reading.metric())
                        .append(reading.time().epochSecond())
                        .append(reading.time().nano())
                        .append((byte) reading.time().precision())
                        .append(Double.parseDouble(reading.value()))
                        .append(reading.value())
                        .endRow();
            }
            // Closing flushes too, and hides a failure.
            rows.flush();
        }
        duck.update("DELETE FROM sources WHERE id = ?", after.id());
        duck.update("INSERT INTO sources VALUES (?, ?)", after.id(), Json.text(after));
        duck.run("COMMIT");
        sources.put(after.id(), after);
        fresh += readings.size();
    }

    /** Sorts the fresh readings away if there are enough, and says whether it did. */
    public boolean settle() throws SQLException {
        if (fresh < runReadings) {
            return false;
        }
        duck.run(SETTLE);
        fresh = 0;
        return true;
    }

    /** Drops a source and its readings. If it is large, all others go with it. */
    public void forget(Source source) throws SQLException {
        if (source.totals().readings() > MOST_DELETED || sources.size() == 1) {
            duck.run("BEGIN; " + TABLES + " COMMIT");
            sources.clear();
            fresh = 0;
        } else {
            duck.run("""
                    BEGIN; DELETE FROM sources WHERE id = %1$s; DELETE FROM fresh WHERE source = %1$s;
                    DELETE FROM settled WHERE source = %1$s; DELETE FROM quarters WHERE source = %1$s; COMMIT
                    """.formatted(source.id()));
            sources.remove(source.id());
        }
    }

    /** The store as it is now, until the snapshot is closed. Its sorts may use so much of the disk. */
    public synchronized Snapshot snapshot(long diskBytes) throws SQLException {
        Duck reader = duck.another();
        readers.add(reader);
        try {
            reader.run("SET max_temp_directory_size = '" + diskBytes + "B'; BEGIN");
            return new Snapshot(reader, Source.Totals.of(sourcesOf(reader)), work, () -> readers.remove(reader));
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
