package io.sensorline.fleet.watch;

import io.sensorline.core.records.Json;
import io.sensorline.fleet.state.Retired;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.sqlite.Repair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the topic cannot make again, in a file of its own, so that it outlives a rebuild of the fleet's state. */
public final class WatchFile implements AutoCloseable {
    private static final List<String> VERSIONS = List.of("""
            CREATE TABLE retired (id INTEGER PRIMARY KEY, kind TEXT, name TEXT, heard INT, UNIQUE (kind, name));
            CREATE TABLE watchdog (id INTEGER PRIMARY KEY, notices TEXT, absences TEXT)
            """);

    /** For how long a gateway had been quiet, since it was heard at that time of the brokers' clock. */
    record Absence(String gateway, long heard, long millis) {}

    private final Database database;

    public WatchFile(Path file) throws IOException {
        database = Repair.open(file, VERSIONS, List.of("retired", "watchdog"));
    }

    public synchronized Retired retired() {
        Retired retired = new Retired();
        database.query("SELECT kind, name, heard FROM retired", row -> {
            retired.add(Retired.Kind.valueOf(row.getString(1)), row.getString(2), row.getLong(3));
            return true;
        });
        return retired;
    }

    synchronized void retire(Retired.Kind kind, String name, long heard) {
        database.update("REPLACE INTO retired (kind, name, heard) VALUES (?, ?, ?)", kind.name(), name, heard);
    }

    synchronized void recall(Retired.Kind kind, String name) {
        database.update("DELETE FROM retired WHERE kind = ? AND name = ?", kind.name(), name);
    }

    Notices.Saved notices() {
        return read("notices", Notices.Saved.class).orElse(Notices.Saved.NONE);
    }

    List<Absence> absences() {
        return read("absences", Absence[].class).map(List::of).orElse(List.of());
    }

    synchronized void save(Notices notices, List<Absence> absences) {
        database.checkSound();
        database.update("REPLACE INTO watchdog VALUES (1, ?, ?)", notices.json(), Json.text(absences));
    }

    private synchronized <T> Optional<T> read(String column, Class<T> type) {
        return database
                .query("SELECT " + column + " FROM watchdog", row -> Json.readOwn(row.getString(1), type))
                .stream()
                .findFirst();
    }

    @Override
    public synchronized void close() {
        database.close();
    }
}
