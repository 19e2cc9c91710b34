package io.sensorline.fleet.store;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.service.sqlite.Database;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fleet's state. A null gateway means every gateway. */
@Singleton
public final class FleetQueries {
    /** A gateway, seen by the brokers' clock, and its totals. */
    public record Gateway(
            String gateway,
            String deviceType,
            String firmware,
            Instant firstSeen,
            Instant lastSeen,
            long batches,
            long parsed,
            long rejected,
            @JsonRawValue @Nullable String heartbeat) {}

    /** A sensor: the gateway of its newest reading, the span of its event times, and when it was last heard of. */
    public record Sensor(
            String sensor,
            String gateway,
            long readings,
            Instant firstTime,
            Instant lastTime,
            Instant lastSeen,
            List<MetadataRecord.Latest> latest) {}

    /** A batch's metadata, less its sensors. */
    public record Batch(@JsonValue @JsonRawValue String json) {}

    private final Database database;

    FleetQueries(Database database) {
        this.database = database;
    }

    public List<Gateway> gateways() {
        synchronized (database) {
            return database.query(
                    "SELECT * FROM gateway ORDER BY gateway",
                    row -> new Gateway(
                            row.getString("gateway"),
                            row.getString("device_type"),
                            row.getString("firmware"),
                            Times.read(row, "first_seen"),
                            Times.read(row, "last_seen"),
                            row.getLong("batches"),
                            row.getLong("parsed"),
                            row.getLong("rejected"),
                            row.getString("heartbeat")));
        }
    }

    /** In the order of their ids, from the first after the given one. */
    public List<Sensor> sensors(@Nullable String gateway, String after, int limit) {
        synchronized (database) {
            return database.query(
                    "SELECT * FROM sensor WHERE sensor > ?1 AND (?2 IS NULL OR gateway = ?2) ORDER BY sensor LIMIT ?3",
                    row -> new Sensor(
                            row.getString("sensor"),
                            row.getString("gateway"),
                            row.getLong("readings"),
                            Times.read(row, "first_time"),
                            Times.read(row, "last_time"),
                            Times.read(row, "last_seen"),
                            latest(row.getString("sensor"))),
                    after,
                    gateway,
                    limit);
        }
    }

    /** Newest first. */
    public List<Batch> batches(@Nullable String gateway, int limit) {
        synchronized (database) {
            return database.query(
                    "SELECT json FROM batch WHERE ?1 IS NULL OR gateway = ?1 ORDER BY id DESC LIMIT ?2",
                    row -> new Batch(row.getString(1)),
                    gateway,
                    limit);
        }
    }

    private List<MetadataRecord.Latest> latest(String sensor) {
        return database.query(
                "SELECT * FROM latest WHERE sensor = ? ORDER BY metric",
                row -> new MetadataRecord.Latest(
                        row.getString("metric"), Times.read(row, "time"), row.getString("value")),
                sensor);
    }
}
