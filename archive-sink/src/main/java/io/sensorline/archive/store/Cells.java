package io.sensorline.archive.store;

import io.sensorline.core.reading.EventTime;
import org.duckdb.DuckDBDataChunkReader;

/** One row of a chunk of DuckDB's answer. JDBC's own rows cost ten times as much. Columns count from 0. */
record Cells(DuckDBDataChunkReader chunk, int row) {
    String text(int column) {
        return chunk.vector(column).getString(row);
    }

    int integer(int column) {
        return chunk.vector(column).getInt(row);
    }

    long bigint(int column) {
        return chunk.vector(column).getLong(row);
    }

    double real(int column) {
        return chunk.vector(column).getDouble(row);
    }

    /** From the columns second, nano and precision, the first of which is given. */
    EventTime time(int column) {
        return new EventTime(
                bigint(column), integer(column + 1), chunk.vector(column + 2).getByte(row));
    }
}
