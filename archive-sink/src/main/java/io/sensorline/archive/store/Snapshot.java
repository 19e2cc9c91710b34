package io.sensorline.archive.store;

import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Questions to the store as it was at one moment, whatever is added meanwhile. One thread uses it. */
public final class Snapshot implements AutoCloseable {
    private static final MathContext MEAN_DIGITS = new MathContext(12);
    private static final String SUMMARIES_BY_TIME = " ORDER BY start, sensor, metric";
    /** Each window of time may have to look through all readings, so their number is limited too. */
    private static final int MOST_WINDOWS = 200;

    private static final int REMEMBERED_NAMES = 1 << 15;

    /** Reading a text from DuckDB costs more than the rest of its row, so each name is read once, by its id. */
    private static final class Names {
        final String[] texts = new String[REMEMBERED_NAMES];
        final int[] ids = new int[REMEMBERED_NAMES];

        /** The name follows its id. */
        String of(Cells row, int column) {
            int id = row.integer(column);
            int slot = id % REMEMBERED_NAMES;
            if (texts[slot] == null || ids[slot] != id) {
                texts[slot] = row.text(column + 1);
                ids[slot] = id;
            }
            return texts[slot];
        }
    }

    private final Duck duck;
    private final Source.Totals totals;
    private final Path work;
    private final Runnable closed;
    private final int windowReadings;

    Snapshot(Duck duck, Source.Totals totals, Path work, int windowReadings, Runnable closed) {
        this.duck = duck;
        this.totals = totals;
        this.work = work;
        this.windowReadings = windowReadings;
        this.closed = closed;
    }

    public Source.Totals totals() {
        return totals;
    }

    /** From now on, a question that takes longer throws {@link java.sql.SQLTimeoutException}. */
    public void allow(Duration time) {
        duck.allow(time);
    }

    /** The selection, less the time before the first reading and after the last. */
    public Selection narrowed(Selection selection) {
        return totals.readings() == 0
                ? selection.within(Instant.EPOCH, Instant.EPOCH)
                : selection.within(
                        Instant.ofEpochSecond(totals.earliest()), Instant.ofEpochSecond(totals.latest() + 1));
    }

    /** How many readings are selected. It stops counting at the given number. */
    public long count(Selection selection, long most) throws SQLException {
        String limit = most < totals.readings() ? " LIMIT " + most : "";
        return duck.count(new Sql(narrowed(selection), duck).selected() + limit);
    }

    /**
     * By time, sensor and metric, and then in the order in which they were read. Many are sorted a window of time after
     * another, each of which fits in memory.
     *
     * @param count their {@link #count}
     */
    public void readings(Selection selection, long count, Rows<Reading, IOException> rows)
            throws SQLException, IOException {
        Selection filled = narrowed(selection);
        Sql sql = new Sql(filled, duck);
        Names names = new Names();
        long found = 0;
        Instant start = filled.from();
        for (Instant end : windowEnds(sql, count, filled.to())) {
            found += duck.ask(
                    sql.readings("sensor, s.name, metric, m.name, second, nano, precision, digits", start, end),
                    row -> new Reading(names.of(row, 0), row.time(4), names.of(row, 2), row.text(7)),
                    rows);
            start = end;
        }
        if (found != count) {
            throw new SQLException("the answer ended after " + found + " of " + count + " readings");
        }
    }

    private List<Instant> windowEnds(Sql sql, long count, Instant to) throws SQLException {
        List<Instant> ends = new ArrayList<>();
        long size = Math.max(windowReadings, count / MOST_WINDOWS);
        if (count > size) {
            AtomicLong held = new AtomicLong();
            duck.ask(sql.quarters(), row -> Map.entry(row.bigint(0), row.bigint(1)), quarter -> {
                if (held.get() >= size) {
                    ends.add(Instant.ofEpochSecond(quarter.getKey()));
                    held.set(0);
                }
                held.addAndGet(quarter.getValue());
            });
        }
        ends.add(to);
        return ends;
    }

    /** By time, sensor and metric. If they are pooled, all sensors count as one, and none may be named. */
    public void summaries(Selection selection, Step step, boolean pooled, Rows<Summary, IOException> rows)
            throws SQLException, IOException {
        Sql sql = new Sql(narrowed(selection), duck);
        duck.ask(
                sql.summaries(step, pooled) + SUMMARIES_BY_TIME,
                row -> new Summary(
                        row.text(0),
                        row.text(1),
                        step.start(row.bigint(2), selection.zone()),
                        row.text(3),
                        digits(row.real(4)),
                        row.text(5),
                        row.bigint(6)),
                rows);
    }

    /** Writes readings, or each sensor's summaries, in the same orders. The file is gone once the stream is closed. */
    public InputStream parquet(Selection selection, @Nullable Step step) throws SQLException, IOException {
        Selection filled = narrowed(selection);
        Sql sql = new Sql(filled, duck);
        String select = step == null
                ? sql.readings(
                        "s.name AS sensor, " + time("second * 1000000 + nano // 1000")
                                + ", m.name AS metric, digits::DOUBLE AS value, digits, nano AS nanosecond",
                        filled.from(),
                        filled.to())
                : "SELECT sensor, "
                        + (step.isLocal() ? "DATE '1970-01-01' + start::INTEGER AS day" : time("start * 1000000"))
                        + ", metric, low AS min, mean, high AS max, count FROM (" + sql.summaries(step, false) + ")"
                        + SUMMARIES_BY_TIME;
        Path file = work.resolve(UUID.randomUUID() + ".parquet");
        try {
            duck.run("COPY (" + select + ") TO " + Duck.literal(file) + " (FORMAT parquet, COMPRESSION zstd)");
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

    @Override
    public void close() throws SQLException {
        closed.run();
        duck.close();
    }
}
