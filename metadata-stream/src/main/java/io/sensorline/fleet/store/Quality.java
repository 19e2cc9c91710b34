package io.sensorline.fleet.store;

import io.sensorline.service.sqlite.Database;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How batches fared, from their hourly roll-ups. */
public final class Quality {
    /** What batches can be grouped by. */
    public enum By {
        GATEWAY,
        DEVICE_TYPE,
        FIRMWARE,
        FORMAT
    }

    /**
     * The batches of one gateway, device type, firmware or format.
     *
     * @param compression raw bytes for each compressed one
     * @param causes the commonest first
     */
    public record Figures(
            String name,
            long batches,
            long parsed,
            long rejected,
            double shareParsed,
            double meanLines,
            double meanBytes,
            long largestBytes,
            double compression,
            double meanParseMicros,
            List<Rejects> causes) {}

    /** How many lines were rejected for a fault in that field. */
    public record Rejects(String field, long rejected) {}

    private final Database database;

    Quality(Database database) {
        this.database = database;
    }

    public List<Figures> of(By by, Period period) {
        Map<String, List<Rejects>> causes = database
                .query(
                        "SELECT %s, field, sum(rejected) FROM all_cause WHERE hour >= ? AND hour < ? GROUP BY 1, 2 ORDER BY 3 DESC, 2"
                                .formatted(by),
                        row -> Map.entry(row.getString(1), new Rejects(row.getString(2), row.getLong(3))),
                        period.from(),
                        period.to())
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return database.query(
                """
                SELECT %s, sum(batches), sum(parsed), sum(rejected), total(parsed) / sum(parsed + rejected),
                    total(parsed + rejected) / sum(batches), total(raw) / sum(batches), max(largest),
                    total(raw) / sum(compressed), total(parse_micros) / sum(batches)
                FROM all_quality WHERE hour >= ? AND hour < ? GROUP BY 1 ORDER BY 1""".formatted(by),
                row -> new Figures(
                        row.getString(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getDouble(5),
                        row.getDouble(6),
                        row.getDouble(7),
                        row.getLong(8),
                        row.getDouble(9),
                        row.getDouble(10),
                        causes.getOrDefault(row.getString(1), List.of())),
                period.from(),
                period.to());
    }
}
