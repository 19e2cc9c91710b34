package io.sensorline.archive.store;

import static java.util.stream.Collectors.joining;

import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The SQL for one selection. Names are never part of its text: they are its {@link #arguments()}. */
final class Sql {
    private static final int DAY_SECONDS = 86_400;
    private static final int QUARTER = HistoryStore.QUARTER_SECONDS;
    /** Days are counted from Monday 5 January 1970, so that seven of them are a week. */
    private static final int FIRST_MONDAY = 4;

    private static final String AS_PARTS = "metric, second, 1 AS count, value / " + HistoryStore.SCALE
            + " AS total, value AS low, digits AS low_digits, value AS high, digits AS high_digits";

    private final Selection selection;
    private final Instant from;
    private final Instant to;
    private final ZoneRules zone;

    /** The selection's period must be {@link Selection#within} that of the readings. */
    Sql(Selection selection) {
        this.selection = selection;
        from = selection.from();
        to = selection.to();
        zone = selection.zone().getRules();
    }

    List<String> arguments() {
        return Stream.concat(selection.sensors().stream(), selection.metrics().stream())
                .toList();
    }

    /** Unsorted. */
    String readings() {
        return "SELECT sensor, metric, second, nano, precision, digits, value, arrival FROM readings WHERE " + names()
                + " AND " + between(from, to);
    }

    /** Unsorted. A mean has the first 12 digits of the largest value in it: further ones are noise from adding doubles. */
    String summaries(Step step, boolean pooled) {
        return """
                SELECT sensor, metric, start, low_digits, round(least(greatest(mean, low), high),
                    11 - floor(log10(greatest(abs(low), abs(high), 1e-290)))::INTEGER) AS mean, high_digits, count, low, high
                FROM (SELECT %s AS sensor, metric, %s AS start, sum(count)::BIGINT AS count,
                    fsum(total) / sum(count) * %s AS mean, min(low) AS low, arg_min(low_digits, low) AS low_digits,
                    max(high) AS high, arg_max(high_digits, high) AS high_digits FROM (%s) GROUP BY ALL)
                """.formatted(pooled ? "''" : "sensor", start(step), HistoryStore.SCALE, parts(step, pooled));
    }

    /** For the fleet, whole quarters of an hour stand in for their settled readings, if each lies within one step. */
    private String parts(Step step, boolean pooled) {
        long first = -Math.floorDiv(-(from.getEpochSecond() + Integer.signum(from.getNano())), QUARTER) * QUARTER;
        long end = Math.floorDiv(to.getEpochSecond(), QUARTER) * QUARTER;
        if (!pooled || first >= end || !fallsOnQuarters(step)) {
            return "SELECT sensor, " + AS_PARTS + " FROM readings WHERE " + names() + " AND " + between(from, to);
        }
        return String.join(
                " UNION ALL ",
                partsOf("fresh", from, to),
                partsOf("settled", from, Instant.ofEpochSecond(first)),
                partsOf("settled", Instant.ofEpochSecond(end), to),
                "SELECT * EXCLUDE (source) FROM quarters WHERE " + names() + " AND second >= " + first
                        + " AND second < " + end);
    }

    private String partsOf(String table, Instant start, Instant end) {
        return "SELECT " + AS_PARTS + " FROM " + table + " WHERE " + names() + " AND " + between(start, end);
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

    private String names() {
        int sensors = selection.sensors().size();
        StringJoiner conditions = new StringJoiner(" AND ").add("true");
        if (sensors > 0) {
            conditions.add(selection.sensors().stream()
                    .map(sensor -> Integer.toString(HistoryStore.key(sensor)))
                    .collect(joining(", ", "key IN (", ")")));
            conditions.add("sensor IN " + parameters(0, sensors, ""));
        }
        if (!selection.metrics().isEmpty()) {
            conditions.add("lower(metric) IN "
                    + parameters(sensors, selection.metrics().size(), "lower"));
        }
        return conditions.toString();
    }

    private static String parameters(int before, int count, String function) {
        return IntStream.rangeClosed(before + 1, before + count)
                .mapToObj(number -> function + "($" + number + ")")
                .collect(joining(", ", "(", ")"));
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

    static String roundedDown(String number, long multiple) {
        return "(%1$s - (%1$s %% %2$s + %2$s) %% %2$s)".formatted(number, multiple);
    }
}
