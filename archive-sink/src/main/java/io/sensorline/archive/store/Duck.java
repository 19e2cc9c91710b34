package io.sensorline.archive.store;

import org.duckdb.DuckDBAppender;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** One connection to DuckDB. */
final class Duck implements AutoCloseable {
    /** Fills a table. */
    interface Filler {
        void fill(DuckDBAppender table) throws SQLException;
    }

    /** Takes a table's rows. */
    interface Taker {
        void take(ResultSet row) throws SQLException;
    }

    private final DuckDBConnection connection;

    private Duck(DuckDBConnection connection) {
        this.connection = connection;
    }

    /** Starts a DuckDB that can load no extension, and touch no file outside the database's folder. */
    static Duck open(Path file, Path work, long memoryBytes) throws SQLException {
        Properties options = new Properties();
        options.put(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        options.put("autoinstall_known_extensions", "false");
        options.put("autoload_known_extensions", "false");
        options.put("memory_limit", memoryBytes + "B");
        options.put("temp_directory", work.toString());
        // Each row group is compressed as it fills, which keeps the steps of a large transaction short.
        options.put("write_buffer_row_group_count", "1");
        // Half of the cores are the archive's. More threads would also need more memory to sort in.
        int threads = Math.min(Runtime.getRuntime().availableProcessors() / 2, (int) (memoryBytes >> 27));
        options.put("threads", Integer.toString(Math.max(1, threads)));
        // The file is attached, and not named in the URL, where some characters of a path would have a meaning.
        Duck duck = new Duck((DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", options));
        try {
            duck.run("SET GLOBAL TimeZone = 'UTC'");
            duck.run("SET allowed_directories = [" + literal(requireNonNull(file.getParent())) + "]");
            duck.run("SET enable_external_access = false");
            duck.run("ATTACH " + literal(file) + " AS history (TYPE duckdb, STORAGE_VERSION 'v1.4.0'); USE history");
            return duck;
        } catch (SQLException e) {
            duck.close();
            throw e;
        }
    }

    static String literal(Path path) {
        return "'" + path.toString().replace("'", "''") + "'";
    }

    /** Another connection to the same database, for another thread. */
    Duck another() throws SQLException {
        Duck duck = new Duck(connection.duplicate());
        duck.run("USE history");
        return duck;
    }

    void run(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(script);
        }
    }

    void update(String sql, Object... arguments) throws SQLException {
        try (PreparedStatement statement = prepare(sql, List.of(arguments))) {
            statement.execute();
        }
    }

    void append(String table, Filler filler) throws SQLException {
        try (DuckDBAppender rows = connection.createAppender("history", "main", table)) {
            filler.fill(rows);
            // Closing flushes too, and hides a failure.
            rows.flush();
        }
    }

    /** Hands over every row in order, and says how many there are. */
    int readAll(String table, Taker taker) throws SQLException {
        int count = 0;
        try (PreparedStatement statement = prepare("FROM " + table, List.of());
                ResultSet rows = statement.executeQuery()) {
            for (; rows.next(); count++) {
                taker.take(rows);
            }
        }
        // The driver can end a streamed result early in silence.
        if (!texts("SELECT count(*) FROM " + table).equals(List.of(Integer.toString(count)))) {
            throw new SQLException("the table " + table + " is corrupt");
        }
        return count;
    }

    /** The first column of every row. */
    List<String> texts(String sql, Object... arguments) throws SQLException {
        try (PreparedStatement statement = prepare(sql, List.of(arguments));
                ResultSet rows = statement.executeQuery()) {
            List<String> texts = new ArrayList<>();
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
            return texts;
        }
    }

    PreparedStatement prepare(String sql, List<?> arguments) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < arguments.size(); i++) {
            statement.setObject(i + 1, arguments.get(i));
        }
        return statement;
    }

    /** Also ends any query that another thread is running on it, and rolls back what is not committed. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
