package io.sensorline.archive.store;

import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The SQL for one selection. Names are never part of its text: their ids are. */
final class Sql {
    private static final int DAY_SECONDS = 86_400;
    private static final int QUARTER = Quarters.SECONDS;
    /** Days are counted from Monday 5 January 1970, so that seven of them are a week. */
    private static final int FIRST_MONDAY = 4;

    private static final String AS_PARTS = "metric, second, 1 AS count, digits::DOUBLE / " + Quarters.SCALE
            + " AS total, digits::DOUBLE AS low, digits AS low_digits, digits::DOUBLE AS high, digits AS high_digits";

    private final String sensors;
    private final String metrics;
    private final String names;
    private final Instant from;
    private final Instant to;
    private final ZoneRules zone;

    /** The selection's period must be {@link Selection#within} that of the readings. */
    Sql(Selection selection, Duck duck) throws SQLException {
        sensors = among(selection.sensors(), "", duck);
        metrics = among(selection.metrics(), "lower", duck);
        names = "sensor " + sensors + " AND metric " + metrics;
        from = selection.from();
        to = selection.to();
        zone = selection.zone().getRules();
    }

    /** Unsorted, and with ids for names. */
    String selected() {
        return "FROM readings WHERE " + names + " AND " + between(from, to);
    }

    /** The start of each quarter of an hour that has readings, and how many, in order. */
    String quarters() {
        return "SELECT " + roundedDown("second", QUARTER) + ", count(*) " + selected() + " GROUP BY 1 ORDER BY 1";
    }

    /**
     * The readings in a part of the period, by time, sensor and metric, and then in the order in which they were read.
     * Their names are {@code s.name} and {@code m.name}. A few numbers are sorted faster than texts.
     */
    String readings(String columns, Instant start, Instant end) {
        String ranked = "(SELECT *, dense_rank() OVER (ORDER BY name) AS rank FROM names WHERE id %s)";
        return """
                SELECT %s FROM readings JOIN %s s ON sensor = s.id JOIN %s m ON metric = m.id WHERE %s AND %s
                ORDER BY second * 1000000000 + nano, (s.rank << 32) + m.rank, arrival
                """.formatted(columns, ranked.formatted(sensors), ranked.formatted(metrics), names, between(start, end));
    }

    /** Unsorted. A mean has the first 12 digits of the largest value in it: further ones are noise from adding doubles. */
    String summaries(Step step, boolean pooled) {
        return """
                SELECT sensor, metric, start, low_digits, round(least(greatest(mean, low), high),
                    11 - floor(log10(greatest(abs(low), abs(high), 1e-290)))::INTEGER) AS mean, high_digits, count, low, high
                FROM (SELECT %s AS sensor, m.name AS metric, %s AS start, sum(count)::BIGINT AS count,
                    fsum(total) / sum(count) * %s AS mean, min(low) AS low, arg_min(low_digits, low) AS low_digits,
                    max(high) AS high, arg_max(high_digits, high) AS high_digits
                    FROM (%s) %s JOIN names m ON metric = m.id GROUP BY ALL)
                """.formatted(
                        pooled ? "''" : "s.name",
                        start(step),
                        Quarters.SCALE,
                        parts(step, pooled),
                        pooled ? "" : "JOIN names s ON sensor = s.id");
    }

    /** For the fleet, whole quarters of an hour stand in for their settled readings, if each lies within one step. */
    private String parts(Step step, boolean pooled) {
        long first = -Math.floorDiv(-(from.getEpochSecond() + Integer.signum(from.getNano())), QUARTER) * QUARTER;
        long end = Math.floorDiv(to.getEpochSecond(), QUARTER) * QUARTER;
        if (!pooled || first >= end || !fallsOnQuarters(step)) {
            return "SELECT sensor, " + AS_PARTS + " " + selected();
        }
        return String.join(
                " UNION ALL ",
                partsOf("fresh", from, to),
                partsOf("settled", from, Instant.ofEpochSecond(first)),
                partsOf("settled", Instant.ofEpochSecond(end), to),
                "SELECT * EXCLUDE (source) FROM quarters WHERE metric " + metrics + " AND second >= " + first
                        + " AND second < " + end);
    }

    private String partsOf(String table, Instant start, Instant end) {
        return "SELECT " + AS_PARTS + " FROM " + table + " WHERE " + names + " AND " + between(start, end);
    }

    private boolean fallsOnQuarters(Step step) {
        if (!step.isLocal()) {
            return step.count() % QUARTER == 0;
        }
        return zone.getOffset(from).getTotalSeconds() % QUARTER == 0
                && transitions().stream()
                        .allMatch(change -> change.toEpochSecond() % QUARTER == 0
                                && change.getOffsetAfter().getTotalSeconds() % QUARTER == 0);
    }

    /** What {@link Step#start} reads. Offsets come from Java, whose rules the archive was written with. */
    private String start(Step step) {
        if (!step.isLocal()) {
            return roundedDown("second", step.count());
        }
        // Division rounds towards zero, so the days are counted from before the earliest reading.
        String day = "((second + %s + %s) // %s - 36500)"
                .formatted(offset(zone.getOffset(from), transitions()), 36_500L * DAY_SECONDS, DAY_SECONDS);
        if (step.unit() == Step.Unit.MONTH) {
            return "(" + day + " + 1 - dayofmonth(DATE '1970-01-01' + " + day + "::INTEGER))";
        }
        return step.count() == 1
                ? day
                : roundedDown("(" + day + " - " + FIRST_MONDAY + ")", step.count()) + " + " + FIRST_MONDAY;
    }

    /** A binary search among the clock changes. */
    private static String offset(ZoneOffset before, List<ZoneOffsetTransition> changes) {
        if (changes.isEmpty()) {
            return "(" + before.getTotalSeconds() + ")";
        }
        int middle = changes.size() / 2;
        ZoneOffsetTransition change = changes.get(middle);
        return "CASE WHEN second < %s THEN %s ELSE %s END"
                .formatted(
                        change.toEpochSecond(),
                        offset(before, changes.subList(0, middle)),
                        offset(change.getOffsetAfter(), changes.subList(middle + 1, changes.size())));
    }

    private List<ZoneOffsetTransition> transitions() {
        return Stream.iterate(
                        zone.nextTransition(from),
                        change -> change != null && change.getInstant().isBefore(to),
                        change -> zone.nextTransition(change.getInstant()))
                .toList();
    }

    /** The test that an id is of one of the names, as the function spells them. No names mean any. */
    private static String among(List<String> names, String function, Duck duck) throws SQLException {
        if (names.isEmpty()) {
            return "IS NOT NULL";
        }
        String wanted = String.join(", ", Collections.nCopies(names.size(), function + "(?)"));
        List<String> ids = duck.list(
                "SELECT id FROM names WHERE " + function + "(name) IN (" + wanted + ")",
                row -> Integer.toString(row.integer(0)),
                names.toArray());
        return ids.isEmpty() ? "IS NULL" : "IN (" + String.join(", ", ids) + ")";
    }

    private static String between(Instant start, Instant end) {
        String sql = "second >= " + start.getEpochSecond() + " AND second < "
                + (end.getEpochSecond() + Integer.signum(end.getNano()));
        if (start.getNano() > 0) {
            sql += " AND (second > " + start.getEpochSecond() + " OR nano >= " + start.getNano() + ")";
        }
        if (end.getNano() > 0) {
            sql += " AND (second < " + end.getEpochSecond() + " OR nano < " + end.getNano() + ")";
        }
        return sql;
    }

    private static String roundedDown(String number, long multiple) {
        return "(%1$s - (%1$s %% %2$s + %2$s) %% %2$s)".formatted(number, multiple);
    }
}
