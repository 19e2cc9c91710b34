package io.sensorline.archive.store;

import java.sql.SQLException;
import java.util.function.Consumer;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;

/**
 * Copies slices of a run into a table, as a table function. DuckDB's appender would parse and plan a statement for
 * every 2,048 rows. DuckDB calls it on one thread at a time, while the writer waits.
 */
final class Slices implements DuckDBTableFunction<Run, Run, Run> {
    /** Trying every kind of compression on every column would cost more than all else. */
    static final String COLUMNS = """
            (source INTEGER USING COMPRESSION rle, sensor INTEGER USING COMPRESSION rle,
             metric INTEGER USING COMPRESSION bitpacking, second BIGINT USING COMPRESSION bitpacking,
             nano INTEGER USING COMPRESSION bitpacking, precision TINYINT USING COMPRESSION rle,
             digits VARCHAR USING COMPRESSION uncompressed)""";

    private final Duck duck;
    private final Run run;
    private volatile Consumer<Run.Row> copied = _ -> {};
    private volatile int next;
    private volatile int end;

    private Slices(Duck duck, Run run) {
        this.duck = duck;
        this.run = run;
    }

    static Slices of(Duck duck, Run run) throws SQLException {
        Slices slices = new Slices(duck, run);
        duck.define("slice", slices);
        return slices;
    }

    /** Reads a row of such a table. */
    static Run.Row row(Cells cells) {
        return new Run.Row(cells.integer(0), cells.integer(1), cells.integer(2), cells.time(3), cells.text(6));
    }

    /** The listener hears of each row. */
    void copy(int from, int to, String table, Consumer<Run.Row> listener) throws SQLException {
        next = from;
        end = to;
        copied = listener;
        duck.run("INSERT INTO " + table + " FROM slice()");
    }

    @Override
    public Run bind(DuckDBTableFunctionBindInfo result) {
        result.addResultColumn("source", Integer.class)
                .addResultColumn("sensor", Integer.class)
                .addResultColumn("metric", Integer.class)
                .addResultColumn("second", Long.class)
                .addResultColumn("nano", Integer.class)
                .addResultColumn("precision", Byte.class)
                .addResultColumn("digits", String.class);
        return run;
    }

    @Override
    public Run init(DuckDBTableFunctionInitInfo scan) {
        scan.setMaxThreads(1);
        return run;
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
        int first = next;
        String[] digits = new String[(int) Math.min(chunk.capacity(), end - first)];
        for (int i = 0; i < digits.length; i++) {
            Run.Row row = run.get(first + i);
            chunk.vector(0).setInt(i, row.source());
            chunk.vector(1).setInt(i, row.sensor());
            chunk.vector(2).setInt(i, row.metric());
            chunk.vector(3).setLong(i, row.time().epochSecond());
            chunk.vector(4).setInt(i, row.time().nano());
            chunk.vector(5).setByte(i, (byte) row.time().precision());
            digits[i] = row.digits();
            copied.accept(row);
        }
        chunk.vector(6).setStrings(0, digits);
        next = first + digits.length;
        return digits.length;
    }
}
