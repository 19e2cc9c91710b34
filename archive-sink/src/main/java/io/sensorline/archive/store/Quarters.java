package io.sensorline.archive.store;

import com.fasterxml.jackson.core.io.NumberInput;
import java.sql.SQLException;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import org.duckdb.DuckDBAppender;

/** Sums readings up for the whole fleet, by metric and quarter of an hour. A quarter may have many rows in the table. */
final class Quarters {
    static final String TABLE = """
            CREATE OR REPLACE TABLE quarters (source INTEGER, metric INTEGER, second BIGINT, count BIGINT,
                total DOUBLE, low DOUBLE, low_digits VARCHAR, high DOUBLE, high_digits VARCHAR);""";

    /** Every zone's day begins on a quarter of an hour. */
    static final int SECONDS = 900;
    /** Totals are divided by this, exactly, so that the largest values cannot overflow. */
    static final long SCALE = 1L << 40;

    private record Key(int source, int metric, long quarter) {}

    private static final class Sum {
        final DoubleSummaryStatistics scaled = new DoubleSummaryStatistics();
        String lowDigits = "";
        String highDigits = "";
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;

        void add(String digits) {
            double value = NumberInput.parseDouble(digits, true);
            scaled.accept(value / SCALE);
            if (value < low) {
                low = value;
                lowDigits = digits;
            }
            if (value > high) {
                high = value;
                highDigits = digits;
            }
        }
    }

    private final Map<Key, Sum> sums = new HashMap<>();

    void add(Run.Row row) {
        Key key = new Key(row.source(), row.metric(), Math.floorDiv(row.time().epochSecond(), SECONDS));
        sums.computeIfAbsent(key, _ -> new Sum()).add(row.digits());
    }

    void appendTo(DuckDBAppender table) throws SQLException {
        for (Map.Entry<Key, Sum> entry : sums.entrySet()) {
            Key key = entry.getKey();
            Sum sum = entry.getValue();
            table.beginRow()
                    .append(key.source())
                    .append(key.metric())
                    .append(key.quarter() * SECONDS)
                    .append(sum.scaled.getCount())
                    .append(sum.scaled.getSum())
                    .append(sum.low)
                    .append(sum.lowDigits)
                    .append(sum.high)
                    .append(sum.highDigits)
                    .endRow();
        }
    }
}
