package io.sensorline.fleet.store;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Gateway;
import io.sensorline.fleet.state.GatewayFacts;
import io.sensorline.fleet.state.Pulse;
import io.sensorline.fleet.state.Rhythm;
import io.sensorline.fleet.state.Sensor;
import io.sensorline.fleet.state.SensorFacts;
import io.sensorline.service.sqlite.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Sensors and gateways, to and from their tables. */
final class Rows {
    private Rows() {}

    static void load(Database database, Fleet fleet) {
        database.query("SELECT * FROM gateway", Rows::gateway).forEach(fleet::restore);
        database.query("SELECT * FROM sensor ORDER BY last_seen DESC", row -> {
            fleet.roster().restore(sensor(row));
            return true;
        });
        fleet.declare();
    }

    static void save(Database database, Fleet fleet) {
        fleet.forgottenGateways().forEach(name -> database.update("DELETE FROM gateway WHERE gateway = ?", name));
        fleet.unsavedGateways().forEach(gateway -> save(database, gateway));
        fleet.roster().forgotten().forEach(id -> database.update("DELETE FROM sensor WHERE sensor = ?", id));
        fleet.roster().unsaved().forEach(sensor -> save(database, sensor));
    }

    private static Gateway gateway(ResultSet row) throws SQLException {
        String heartbeat = row.getString("heartbeat");
        return new Gateway(
                new GatewayFacts(
                        row.getString("gateway"),
                        row.getString("device_type"),
                        row.getString("firmware"),
                        time(row.getLong("first_seen")),
                        time(row.getLong("last_seen")),
                        row.getLong("batches"),
                        row.getLong("parsed"),
                        row.getLong("rejected"),
                        heartbeat == null ? null : MetadataRecord.whole(Json.readOwn(heartbeat, Heartbeat.class))),
                Json.readOwn(row.getString("progress"), Gateway.Progress.class));
    }

    private static void save(Database database, Gateway gateway) {
        GatewayFacts facts = gateway.facts();
        Heartbeat heartbeat = facts.heartbeat();
        database.update(
                "REPLACE INTO gateway VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                facts.gateway(),
                facts.deviceType(),
                facts.firmware(),
                stored(facts.firstSeen()),
                stored(facts.lastSeen()),
                facts.batches(),
                facts.parsed(),
                facts.rejected(),
                heartbeat == null ? null : Json.text(heartbeat),
                Json.text(gateway.progress()));
    }

    private static Sensor sensor(ResultSet row) throws SQLException {
        List<MetadataRecord.Latest> latest = Stream.of(Json.readOwn(row.getString("latest"), String[][].class))
                .map(value -> new MetadataRecord.Latest(value[0], time(Long.parseLong(value[1])), value[2]))
                .toList();
        return new Sensor(
                row.getInt("number"),
                new SensorFacts(
                        row.getString("sensor"),
                        row.getString("gateway").intern(),
                        row.getLong("readings"),
                        time(row.getLong("first_time")),
                        time(row.getLong("last_time")),
                        time(row.getLong("last_seen")),
                        latest),
                new Pulse(
                        row.getString("via").intern(),
                        row.getLong("first_heard"),
                        row.getLong("heard"),
                        row.getLong("stamp"),
                        new Rhythm(row.getInt("gaps"), row.getLong("usual"), row.getLong("outage")),
                        row.getInt("late_reports")));
    }

    private static void save(Database database, Sensor sensor) {
        SensorFacts facts = sensor.facts();
        Pulse pulse = sensor.pulse();
        database.update(
                "REPLACE INTO sensor VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                facts.sensor(),
                facts.gateway(),
                facts.readings(),
                stored(facts.firstTime()),
                stored(facts.lastTime()),
                stored(facts.lastSeen()),
                Json.text(facts.latest().stream()
                        .map(value -> List.of(value.metric(), stored(value.time()), value.value()))
                        .toList()),
                sensor.number(),
                pulse.via(),
                pulse.firstHeard(),
                pulse.heard(),
                pulse.stamp(),
                pulse.rhythm().gaps(),
                pulse.rhythm().usual(),
                pulse.rhythm().outage(),
                pulse.lateReports());
    }

    /** Instants are stored as nanoseconds since the epoch, which cover every year that a reading may have. */
    private static long stored(Instant time) {
        return TimeUnit.NANOSECONDS.convert(Duration.ofSeconds(time.getEpochSecond(), time.getNano()));
    }

    private static Instant time(long nanos) {
        return Instant.EPOCH.plusNanos(nanos);
    }
}
