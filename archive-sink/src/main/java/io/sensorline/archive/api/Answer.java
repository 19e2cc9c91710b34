package io.sensorline.archive.api;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.sensorline.archive.query.BadQuery;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.core.time.TimeWriter;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON of one query: its points, gathered into series. */
final class Answer {
    static final int MOST_POINTS = 50_000;
    /** With the longest names, the heap must still have room for the archive's work. */
    private static final int MOST_SERIES = 10_000;

    private static final Duration TIME_ALLOWED = Duration.ofSeconds(10);
    private static final String ADVICE =
            ". Ask for a shorter period, a longer step or fewer sensors, or use \"sensorline export\"";

    /** The whole of it. */
    record Body(String zone, boolean complete, List<Series> series) {}

    /** It has no sensor if it is the whole fleet's. */
    record Series(@Nullable String sensor, String metric, List<Object> points) {}

    /** A reading. */
    record Point(String time, @JsonRawValue String value) {}

    /** A step. */
    record Range(
            Instant time,
            @JsonRawValue String min,
            @JsonRawValue String mean,
            @JsonRawValue String max,
            long count) {}

    private record Name(String sensor, String metric) {}

    private final Map<Name, Series> series = new HashMap<>();
    private int points;

    private Answer() {}

    static Body of(Snapshot snapshot, boolean complete, Selection selection, @Nullable Step step)
            throws IOException, SQLException {
        Answer answer = new Answer();
        snapshot.allow(TIME_ALLOWED);
        try {
            if (step == null) {
                answer.addReadings(snapshot, selection);
            } else {
                answer.addSummaries(snapshot, selection, step);
            }
        } catch (SQLTimeoutException e) {
            throw new BadQuery("no answer within " + TIME_ALLOWED.toSeconds() + " s" + ADVICE);
        }
        List<Series> sorted = answer.series.keySet().stream()
                .sorted(Comparator.comparing(Name::sensor).thenComparing(Name::metric))
                .map(answer.series::get)
                .toList();
        return new Body(selection.zone().getId(), complete, sorted);
    }

    private void addReadings(Snapshot snapshot, Selection selection) throws IOException, SQLException {
        long count = snapshot.count(selection, MOST_POINTS + 1);
        checkAtMost(count, MOST_POINTS, "readings");
        snapshot.readings(
                selection,
                count,
                reading -> add(
                        reading.sensor(),
                        reading.metric(),
                        new Point(TimeWriter.iso(reading.time()), reading.value())));
    }

    private void addSummaries(Snapshot snapshot, Selection selection, Step step) throws IOException, SQLException {
        Selection filled = snapshot.narrowed(selection);
        checkAtMost(step.within(Duration.between(filled.from(), filled.to())), MOST_POINTS, "steps");
        snapshot.summaries(
                selection,
                step,
                selection.sensors().isEmpty(),
                one -> add(
                        one.sensor(),
                        one.metric(),
                        new Range(one.start(), one.min(), one.mean(), one.max(), one.count())));
    }

    private void add(String sensor, String metric, Object point) {
        series.computeIfAbsent(
                        new Name(sensor, metric),
                        _ -> new Series(sensor.isEmpty() ? null : sensor, metric, new ArrayList<>()))
                .points()
                .add(point);
        checkAtMost(++points, MOST_POINTS, "points");
        checkAtMost(series.size(), MOST_SERIES, "series");
    }

    private static void checkAtMost(long count, int most, String what) {
        if (count > most) {
            throw new BadQuery(String.format(Locale.ROOT, "more than %,d %s%s", most, what, ADVICE));
        }
    }
}
