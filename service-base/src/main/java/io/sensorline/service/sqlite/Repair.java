package io.sensorline.service.sqlite;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.JDBC;

/** Opens a database that a card may have damaged. A damaged file is kept aside, and the service starts on a sound one. */
public final class Repair {
    private static final Logger LOG = LoggerFactory.getLogger(Repair.class);
    private static final int PAGE_BYTES = 4096;
    /** In the file's header. SQLite goes by the size of the file if it is 0. */
    private static final int PAGE_COUNT_OFFSET = 28;
    /** More rows than a few pages hold. */
    private static final int ROWS_SKIPPED = 2000;

    private Repair() {}

    /**
     * Checks the whole file, and opens it.
     *
     * @param salvaged the tables whose readable rows are worth saving; each has an integer key named id
     */
    public static Database open(Path file, List<String> versions, List<String> salvaged) throws IOException {
        try {
            return new Database(file.toString(), versions).checked();
        } catch (DatabaseFault e) {
            if (!e.isDamage()) {
                throw e;
            }
            Path aside = keepAside(file);
            int rows = replace(file, aside, versions, salvaged);
            LOG.error(
                    "{} is damaged ({}). It is kept as {}, and {} rows were saved from it",
                    file,
                    e.getMessage(),
                    aside,
                    rows);
            return new Database(file.toString(), versions);
        }
    }

    private static Path keepAside(Path file) throws IOException {
        int number = 1;
        while (Files.exists(beside(file, ".damaged-" + number))) {
            number++;
        }
        Path aside = beside(file, ".damaged-" + number);
        copy(file, aside);
        return aside;
    }

    /** The damaged file stays in place until the last step, so a crash on the way only leads here again. */
    private static int replace(Path file, Path aside, List<String> versions, List<String> tables) throws IOException {
        Path fresh = beside(file, ".new");
        delete(fresh);
        new Database(fresh.toString(), versions).close();
        byte[] newFirstPage = firstPage(fresh);
        List<String> fixed = onFixedPages(versions);
        int rows;
        try (Database target = new Database(fresh.toString(), versions)) {
            // The first page holds only the header and the schema, so that of a new file finds the first version's
            // tables whatever the damage. Where a migration put a table, only the file's own can tell.
            rows = salvage(
                            aside,
                            newFirstPage,
                            tables.stream().filter(fixed::contains).toList(),
                            target)
                    + salvage(
                            aside,
                            firstPage(aside),
                            tables.stream().filter(not(fixed::contains)).toList(),
                            target);
        }
        Files.deleteIfExists(beside(file, "-wal"));
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        return rows;
    }

    /** The tables that start on the same page in every file, however full it was when it was migrated. */
    private static List<String> onFixedPages(List<String> versions) {
        Map<String, Integer> first = rootPages(versions.subList(0, 1));
        first.entrySet().retainAll(rootPages(versions).entrySet());
        return List.copyOf(first.keySet());
    }

    private static Map<String, Integer> rootPages(List<String> versions) {
        Map<String, Integer> pages = new HashMap<>();
        try (Database empty = new Database(":memory:", versions)) {
            empty.query("SELECT name, rootpage FROM sqlite_schema", row -> Map.entry(row.getString(1), row.getInt(2)))
                    .forEach(table -> pages.put(table.getKey(), table.getValue()));
        }
        return pages;
    }

    private static byte[] firstPage(Path database) throws IOException {
        try (InputStream in = Files.newInputStream(database)) {
            return Arrays.copyOf(in.readNBytes(PAGE_BYTES), PAGE_BYTES);
        }
    }

    /** Reads the tables from a copy of the damaged file that has been given this first page. */
    private static int salvage(Path damaged, byte[] firstPage, List<String> tables, Database target)
            throws IOException {
        if (tables.isEmpty()) {
            return 0;
        }
        Path scratch = beside(damaged, ".scratch");
        copy(damaged, scratch);
        try (FileChannel out = FileChannel.open(scratch, StandardOpenOption.WRITE)) {
            out.write(ByteBuffer.wrap(firstPage).putInt(PAGE_COUNT_OFFSET, 0), 0);
        }
        AtomicInteger rows = new AtomicInteger();
        try (Connection source = JDBC.createConnection("jdbc:sqlite:" + scratch, new Properties())) {
            target.transaction(() -> tables.forEach(table -> rows.addAndGet(salvage(source, table, target))));
        } catch (SQLException e) {
            LOG.error("{} cannot be read from {}: {}", tables, damaged, e.getMessage());
        }
        delete(scratch);
        return rows.get();
    }

    /** From each end of the table in turn, since damage may hide all that lies behind it. */
    private static int salvage(Connection source, String table, Database target) {
        for (int direction : new int[] {1, -1}) {
            long from = direction > 0 ? 0 : Long.MAX_VALUE;
            for (int failures = 0; failures < ROWS_SKIPPED; failures++) {
                String sql = "SELECT * FROM %s WHERE id %s %d ORDER BY id %s"
                        .formatted(table, direction > 0 ? ">" : "<", from, direction > 0 ? "ASC" : "DESC");
                try (Statement statement = source.createStatement();
                        ResultSet row = statement.executeQuery(sql)) {
                    while (row.next()) {
                        insert(row, table, target);
                        if (Long.compare(row.getLong("id"), from) == direction) {
                            from = row.getLong("id");
                            failures = 0;
                        }
                    }
                    break;
                } catch (SQLException damage) {
                    from += direction;
                }
            }
        }
        return target.query("SELECT count(*) FROM " + table, row -> row.getInt(1))
                .getFirst();
    }

    private static void insert(ResultSet row, String table, Database target) throws SQLException {
        Object[] values = new Object[row.getMetaData().getColumnCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = row.getObject(i + 1);
        }
        if (Stream.of(values).allMatch(Objects::nonNull)) {
            target.update(
                    "INSERT OR IGNORE INTO " + table + " VALUES (?" + ", ?".repeat(values.length - 1) + ")", values);
        }
    }

    private static void copy(Path database, Path to) throws IOException {
        delete(to);
        Files.copy(database, to);
        if (Files.exists(beside(database, "-wal"))) {
            Files.copy(beside(database, "-wal"), beside(to, "-wal"));
        }
    }

    private static void delete(Path database) throws IOException {
        for (String suffix : List.of("-wal", "-shm", "")) {
            Files.deleteIfExists(beside(database, suffix));
        }
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
