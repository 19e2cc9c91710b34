package io.sensorline.fleet.store;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.service.sqlite.Database;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest batches, and every batch's figures rolled up by the hour. New ones wait in a table in memory. */
public final class Batches {
    /** A batch's metadata, less its sensors. */
    public record Batch(@JsonValue @JsonRawValue String json) {}

    private static final int KEPT = 10_000;

    /** Bounds each roll-up, however many gateways and firmwares there are. */
    private static final int MOST_ROWS = 500_000;

    private static final String GROUP = """
            unixepoch(b.json ->> 'received') / 3600 AS hour, b.gateway, ifnull(b.json ->> 'deviceType', '') AS device_type,
            ifnull(b.json ->> 'firmware', '') AS firmware, ifnull(b.json ->> 'format', '') AS format""";

    private final Database database;
    private int unsaved;

    Batches(Database database) {
        this.database = database;
        database.update("PRAGMA temp_store = MEMORY");
        database.update("CREATE TEMP TABLE new_batch (id INTEGER PRIMARY KEY, gateway TEXT, json TEXT)");
        database.update("CREATE TEMP VIEW all_quality AS SELECT * FROM quality UNION ALL " + quality("new_batch"));
        database.update("CREATE TEMP VIEW all_cause AS SELECT * FROM cause UNION ALL " + causes("new_batch"));
    }

    /** Selects a table of batches as rows of {@code quality}. */
    static String quality(String table) {
        return "SELECT " + GROUP + """
                , count(*), sum(json ->> 'rawSize'), max(json ->> 'rawSize'), sum(json ->> 'compressedSize'),
                sum(json ->> 'parseMicros'), sum(json ->> 'parsed'), sum(json ->> 'rejected')
                FROM %s b GROUP BY 1, 2, 3, 4, 5""".formatted(table);
    }

    /** Selects a table of batches as rows of {@code cause}. */
    static String causes(String table) {
        return "SELECT %s, c.key, sum(c.value) FROM %s b, json_each(b.json, '$.causes') c GROUP BY 1, 2, 3, 4, 5, 6"
                .formatted(GROUP, table);
    }

    void add(MetadataRecord batch) {
        ObjectNode json = Json.MAPPER.valueToTree(batch.asPart(0, List.of()));
        json.remove(List.of("version", "part", "sensors", "heartbeat"));
        database.update("INSERT INTO new_batch (gateway, json) VALUES (?, ?)", batch.gateway(), json.toString());
        unsaved++;
    }

    int unsavedCount() {
        return unsaved;
    }

    void save() {
        database.update("INSERT INTO quality " + quality("new_batch") + """
                 ON CONFLICT DO UPDATE SET batches = batches + excluded.batches, raw = raw + excluded.raw,
                largest = max(largest, excluded.largest), compressed = compressed + excluded.compressed,
                parse_micros = parse_micros + excluded.parse_micros, parsed = parsed + excluded.parsed,
                rejected = rejected + excluded.rejected""");
        database.update("INSERT INTO cause " + causes("new_batch")
                + " ON CONFLICT DO UPDATE SET rejected = rejected + excluded.rejected");
        database.update("INSERT INTO batch (gateway, json) SELECT gateway, json FROM new_batch ORDER BY id");
        database.update("DELETE FROM batch WHERE id <= (SELECT max(id) FROM batch) - ?", KEPT);
        database.update("DELETE FROM new_batch");
    }

    void saved() {
        unsaved = 0;
    }

    /** Drops the roll-ups of that hour and all before it, and the oldest of too many. */
    void expire(long hour) {
        for (String table : List.of("quality", "cause")) {
            database.update(
                    "DELETE FROM %1$s WHERE hour <= max(?1, ifnull((SELECT hour FROM %1$s ORDER BY hour DESC LIMIT 1 OFFSET ?2), ?1))"
                            .formatted(table),
                    hour,
                    MOST_ROWS);
        }
    }

    /** Newest first. A null gateway means every gateway. */
    public List<Batch> latest(@Nullable String gateway, int limit) {
        List<Batch> found = new ArrayList<>();
        for (String table : List.of("new_batch", "batch")) {
            found.addAll(database.query(
                    "SELECT json FROM " + table + " WHERE ?1 IS NULL OR gateway = ?1 ORDER BY id DESC LIMIT ?2",
                    row -> new Batch(row.getString(1)),
                    gateway,
                    limit - found.size()));
        }
        return found;
    }
}
