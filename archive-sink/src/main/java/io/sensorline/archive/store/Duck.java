package io.sensorline.archive.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Function;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBuilder;

/** One connection to DuckDB. */
final class Duck implements AutoCloseable {
    /** Fills a table. */
    interface Filler {
        void fill(DuckDBAppender table) throws SQLException;
    }

    private final DuckDBConnection connection;
    private int timeoutSeconds;
    private boolean closed;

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
            // Blocks are read whole, and one sensor's readings are a little of very many.
            duck.run("ATTACH " + literal(file)
                    + " AS history (TYPE duckdb, STORAGE_VERSION 'v1.4.0', BLOCK_SIZE 65536); USE history");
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
        try (PreparedStatement statement = prepare(sql, arguments)) {
            statement.execute();
        }
    }

    void define(String name, DuckDBTableFunction<?, ?, ?> function) throws SQLException {
        try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
            builder.withName(name).withFunction(function).register(connection);
        }
    }

    void append(String table, Filler filler) throws SQLException {
        try (DuckDBAppender rows = connection.createAppender("history", "main", table)) {
            filler.fill(rows);
            // Closing flushes too, and hides a failure.
            rows.flush();
        }
    }

    /** From now on, a query that takes longer throws {@link SQLTimeoutException}. */
    void allow(Duration time) {
        timeoutSeconds = (int) time.toSeconds();
    }

    /** Says how many rows there were, since the driver can end an answer early in silence. */
    <T, E extends Exception> long ask(String sql, Function<Cells, T> columns, Rows<T, E> rows, Object... arguments)
            throws SQLException, E {
        long count = 0;
        try (DuckDBPreparedStatement statement = prepare(sql, arguments);
                DuckDBChunkedResult answer = statement.query()) {
            while (answer.nextChunk()) {
                for (T row : read(answer, columns)) {
                    rows.take(row);
                    count++;
                }
            }
        } catch (IllegalStateException e) {
            throw new SQLException("the store was closed", e);
        }
        return count;
    }

    <T> List<T> list(String sql, Function<Cells, T> columns, Object... arguments) throws SQLException {
        List<T> rows = new ArrayList<>();
        ask(sql, columns, rows::add, arguments);
        return rows;
    }

    /** The first column of every row. */
    List<String> texts(String sql) throws SQLException {
        return list(sql, row -> row.text(0));
    }

    long count(String query) throws SQLException {
        return list("SELECT count(*) FROM (" + query + ")", row -> row.bigint(0))
                .getFirst();
    }

    /** Hands over every row of a table in order, and says how many there are. */
    <T> int readAll(String table, Function<Cells, T> columns, Consumer<T> rows) throws SQLException {
        long count = ask("FROM " + table, columns, rows::accept);
        if (count != count("FROM " + table)) {
            throw new SQLException("the table " + table + " is corrupt");
        }
        return Math.toIntExact(count);
    }

    /** A chunk is DuckDB's memory, which closing the connection frees. */
    private synchronized <T> List<T> read(DuckDBChunkedResult answer, Function<Cells, T> columns) throws SQLException {
        if (closed) {
            throw new SQLException("the store was closed");
        }
        DuckDBDataChunkReader chunk = answer.chunk();
        List<T> rows = new ArrayList<>((int) chunk.rowCount());
        for (int row = 0; row < chunk.rowCount(); row++) {
            rows.add(columns.apply(new Cells(chunk, row)));
        }
        return rows;
    }

    private DuckDBPreparedStatement prepare(String sql, Object... arguments) throws SQLException {
        DuckDBPreparedStatement statement = connection.prepare(sql);
        statement.setQueryTimeout(timeoutSeconds);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    /** Also ends any query that another thread is running on it, and rolls back what is not committed. */
    @Override
    public void close() throws SQLException {
        synchronized (this) {
            closed = true;
        }
        connection.close();
    }
}
