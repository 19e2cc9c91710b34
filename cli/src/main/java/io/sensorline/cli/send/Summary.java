package io.sensorline.cli.send;

import io.sensorline.core.reading.Reading;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts readings by sensor and metric, for a person to check. */
public final class Summary {
    private static final int SHOWN = 100;
    /** A sum of 1e308 and 1e-308 would take a page. */
    private static final MathContext DIGITS = MathContext.DECIMAL128;

    private static final class Series {
        private long count;
        private BigDecimal least;
        private BigDecimal most;
        private BigDecimal sum = BigDecimal.ZERO;

        Series(BigDecimal first) {
            least = first;
            most = first;
        }
    }

    private final Map<List<String>, Series> series = new LinkedHashMap<>();
    private long others;
    private @Nullable Reading earliest;
    private @Nullable Reading latest;

    public void add(Reading reading) {
        if (earliest == null || reading.time().isBefore(earliest.time())) {
            earliest = reading;
        }
        if (latest == null || !reading.time().isBefore(latest.time())) {
            latest = reading;
        }
        BigDecimal value = new BigDecimal(reading.value());
        Series one = series.computeIfAbsent(
                List.of(reading.sensor(), reading.metric()), _ -> series.size() < SHOWN ? new Series(value) : null);
        if (one == null) {
            others++;
            return;
        }
        one.count++;
        one.least = one.least.min(value);
        one.most = one.most.max(value);
        one.sum = one.sum.add(value, DIGITS);
    }

    /** A table, and the first and last readings in UTC. Nothing if there were none. */
    public List<String> lines() {
        if (earliest == null || latest == null) {
            return List.of();
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("sensor", "metric", "count", "min", "max", "sum"));
        series.forEach((key, one) -> rows.add(Stream.of(key.get(0), key.get(1), one.count, one.least, one.most, one.sum)
                .map(String::valueOf)
                .toList()));
        String layout = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> (column < 2 ? "%-" : "%")
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(Collectors.joining("  "));
        List<String> lines = new ArrayList<>();
        lines.add("times: from " + earliest.time().instant() + " to "
                + latest.time().instant());
        rows.forEach(row -> lines.add(layout.formatted(row.toArray())));
        if (others > 0) {
            lines.add("and %,d readings of other sensors or metrics".formatted(others));
        }
        return List.copyOf(lines);
    }
}
