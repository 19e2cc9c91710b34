package io.sensorline.archive.store;

import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Questions to the store as it was at one moment, whatever is added meanwhile. One thread uses it. */
public final class Snapshot implements AutoCloseable {
    private static final MathContext MEAN_DIGITS = new MathContext(12);
    private static final String READINGS_BY_TIME = " ORDER BY second, nano, sensor, metric, arrival";
    private static final String SUMMARIES_BY_TIME = " ORDER BY start, sensor, metric";

    /** Takes an answer row by row. */
    public interface Rows<T> {
        void take(T row) throws IOException;
    }

    private interface Columns<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Duck duck;
    private final Source.Totals totals;
    private final Path work;
    private final Runnable closed;
    private int timeoutSeconds;

    Snapshot(Duck duck, Source.Totals totals, Path work, Runnable closed) {
        this.duck = duck;
        this.totals = totals;
        this.work = work;
        this.closed = closed;
    }

    public Source.Totals totals() {
        return totals;
    }

    /** From now on, a question that takes longer throws {@link java.sql.SQLTimeoutException}. */
    public void allow(Duration time) {
        timeoutSeconds = (int) time.toSeconds();
    }

    /** The selection, less the time before the first reading and after the last. */
    public Selection narrowed(Selection selection) {
        return totals.readings() == 0
                ? selection.within(Instant.EPOCH, Instant.EPOCH)
                : selection.within(
                        Instant.ofEpochSecond(totals.earliest()), Instant.ofEpochSecond(totals.latest() + 1));
    }

    /** How many readings are selected. It stops counting at the given number. */
    public long count(Selection selection, long most) throws SQLException, IOException {
        Sql sql = new Sql(narrowed(selection), duck);
        AtomicLong count = new AtomicLong();
        String limit = most < totals.readings() ? " LIMIT " + most : "";
        ask("SELECT count(*) FROM (" + sql.selected() + limit + ")", row -> row.getLong(1), count::set);
        return count.get();
    }

    /** By time, sensor and metric, and then in the order in which they were read. */
    public void readings(Selection selection, Rows<Reading> rows) throws SQLException, IOException {
        Sql sql = new Sql(narrowed(selection), duck);
        ask(
                "SELECT * EXCLUDE (value, arrival) FROM (" + sql.readings() + ")" + READINGS_BY_TIME,
                row -> new Reading(
                        row.getString(1),
                        new EventTime(row.getLong(3), row.getInt(4), row.getByte(5)),
                        row.getString(2),
                        row.getString(6)),
                rows);
    }

    /** By time, sensor and metric. If they are pooled, all sensors count as one. */
    public void summaries(Selection selection, Step step, boolean pooled, Rows<Summary> rows)
            throws SQLException, IOException {
        Sql sql = new Sql(narrowed(selection), duck);
        ask(
                sql.summaries(step, pooled) + SUMMARIES_BY_TIME,
                row -> new Summary(
                        row.getString(1),
                        row.getString(2),
                        step.start(row.getLong(3), selection.zone()),
                        row.getString(4),
                        digits(row.getDouble(5)),
                        row.getString(6),
                        row.getLong(7)),
                rows);
    }

    /** Writes readings, or each sensor's summaries, in the same orders. The file is gone once the stream is closed. */
    public InputStream parquet(Selection selection, @Nullable Step step) throws SQLException, IOException {
        Sql sql = new Sql(narrowed(selection), duck);
        String select = step == null
                ? "SELECT sensor, " + time("second * 1000000 + nano // 1000")
                        + ", metric, value, digits, nano AS nanosecond FROM (" + sql.readings() + ")" + READINGS_BY_TIME
                : "SELECT sensor, "
                        + (step.isLocal() ? "DATE '1970-01-01' + start::INTEGER AS day" : time("start * 1000000"))
                        + ", metric, low AS min, mean, high AS max, count FROM (" + sql.summaries(step, false) + ")"
                        + SUMMARIES_BY_TIME;
        Path file = work.resolve(UUID.randomUUID() + ".parquet");
        try {
            duck.run(
                    "COPY (" + select + ") TO " + Duck.literal(file) + " (FORMAT parquet, COMPRESSION zstd)");
            return Files.newInputStream(file);
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private static String time(String micros) {
        return "make_timestamp(" + micros + ")::TIMESTAMPTZ AS time";
    }

    private static String digits(double mean) {
        BigDecimal number = new BigDecimal(mean, MEAN_DIGITS).stripTrailingZeros();
        return Math.abs(number.scale()) < 30 ? number.toPlainString() : number.toString();
    }

    private <T> void ask(String text, Columns<T> columns, Rows<T> rows) throws SQLException, IOException {
        try (PreparedStatement statement = duck.prepare(text, List.of())) {
            statement.setQueryTimeout(timeoutSeconds);
            try (ResultSet found = statement.executeQuery()) {
                while (found.next()) {
                    rows.take(columns.read(found));
                }
            }
        }
    }

    @Override
    public void close() throws SQLException {
        closed.run();
        duck.close();
    }
}
