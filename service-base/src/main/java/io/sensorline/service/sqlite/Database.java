package io.sensorline.service.sqlite;

import io.sensorline.core.records.NewerFormat;
import io.sensorline.service.loop.LoopEnded;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;

/** One connection to one SQLite file, whose format version is its {@code user_version}. Not for several threads. */
public final class Database implements AutoCloseable {
    /** Makes a value of the current row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final String file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private volatile @Nullable DatabaseFault damage;

    /**
     * Opens the file, and brings it up to date.
     *
     * @param versions the statements, separated by semicolons, that lead to each version from the one before
     */
    public Database(String file, List<String> versions) {
        this.file = file;
        Properties options = new Properties();
        options.put("jdbc.get_generated_keys", "false");
        try {
            connection = JDBC.createConnection("jdbc:sqlite:" + file, options);
        } catch (SQLException e) {
            throw new DatabaseFault(file, e);
        }
        try {
            prepare(versions);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void prepare(List<String> versions) {
        int found = query("PRAGMA user_version", row -> row.getInt(1)).getFirst();
        NewerFormat.check(file, found, versions.size());
        execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608");
        // This commit is made even if there is nothing to change. A process that was killed may have left one that is
        // visible and not yet synced, and nothing may be built on that until it is.
        transaction(() -> {
            versions.subList(found, versions.size()).forEach(this::execute);
            execute("PRAGMA user_version = " + versions.size());
        });
    }

    /** Reads the whole file. If it is damaged, this closes it and throws. */
    Database checked() {
        try {
            String finding =
                    query("PRAGMA quick_check(1)", row -> row.getString(1)).getFirst();
            if (!finding.equals("ok")) {
                throw DatabaseFault.damage(file, finding);
            }
            return this;
        } catch (DatabaseFault e) {
            close();
            throw e;
        }
    }

    /** Ends the calling loop once damage has been met, so that a restart leads to {@link Repair}. Any thread may call it. */
    public void checkSound() {
        DatabaseFault met = damage;
        if (met != null) {
            throw new LoopEnded(file + " is damaged", met);
        }
    }

    /** The bytes of the file that deleted rows have left, which new rows use before the file grows. */
    public long reusableBytes() {
        return query(
                        "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size",
                        row -> row.getLong(1))
                .getFirst();
    }

    /** Commits all of the work or none of it, and returns once that is on the disk. */
    public void transaction(Runnable work) {
        update("BEGIN");
        try {
            work.run();
            update("COMMIT");
        } catch (RuntimeException e) {
            try {
                update("ROLLBACK");
            } catch (DatabaseFault rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw e;
        }
    }

    /** As {@link #transaction}, without the sync: a power cut before the next one may undo it. */
    public void unsyncedTransaction(Runnable work) {
        execute("PRAGMA synchronous = NORMAL");
        try {
            transaction(work);
        } finally {
            execute("PRAGMA synchronous = FULL");
        }
    }

    public void update(String sql, @Nullable Object... arguments) {
        try {
            bound(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw fault(sql, e);
        }
    }

    public <T> List<T> query(String sql, Row<T> row, @Nullable Object... arguments) {
        try (ResultSet rows = bound(sql, arguments).executeQuery()) {
            List<T> values = new ArrayList<>();
            while (rows.next()) {
                values.add(row.read(rows));
            }
            return values;
        } catch (SQLException e) {
            throw fault(sql, e);
        }
    }

    private void execute(String script) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException e) {
            throw fault(script, e);
        }
    }

    private PreparedStatement bound(String sql, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private DatabaseFault fault(String sql, SQLException failure) {
        // The driver finalizes a statement that fails.
        statements.remove(sql);
        DatabaseFault fault = new DatabaseFault(file, failure);
        if (fault.isDamage()) {
            damage = fault;
        }
        return fault;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new DatabaseFault(file, e);
        }
    }
}
