package io.sensorline.fleet.store;

import io.sensorline.service.sqlite.Database;
import io.sensorline.service.sqlite.Repair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The versions of {@code fleet.db}. */
public final class Schema {
    private static final String FIRST = """
            CREATE TABLE bookmark (id INTEGER PRIMARY KEY, json TEXT);
            CREATE TABLE gateway (gateway TEXT PRIMARY KEY, device_type TEXT, firmware TEXT, first_seen INT, last_seen INT,
                batches INT, parsed INT, rejected INT, heartbeat TEXT) WITHOUT ROWID;
            CREATE TABLE sensor (sensor TEXT PRIMARY KEY, gateway TEXT, readings INT, first_time INT, last_time INT,
                last_seen INT) WITHOUT ROWID;
            CREATE TABLE latest (sensor TEXT, metric TEXT, time INT, value TEXT, PRIMARY KEY (sensor, metric)) WITHOUT ROWID;
            CREATE TABLE batch (id INTEGER PRIMARY KEY, gateway TEXT, json TEXT)
            """;

    /** A sensor becomes one row, with its pulse. The hourly figures start from the batches that were kept. */
    private static final String SECOND =
            """
            ALTER TABLE gateway ADD COLUMN progress TEXT;
            UPDATE gateway SET progress = json_object('newest', '', 'heard', last_seen / 1000000, 'beats', json_object());
            ALTER TABLE sensor RENAME TO old_sensor;
            CREATE TABLE sensor (sensor TEXT PRIMARY KEY, gateway TEXT, readings INT, first_time INT, last_time INT,
                last_seen INT, latest TEXT, number INT, via TEXT, first_heard INT, heard INT, stamp INT, gaps INT,
                usual INT, outage INT, late_reports INT) WITHOUT ROWID;
            INSERT INTO sensor SELECT *,
                (SELECT json_group_array(json_array(metric, time, value)) FROM latest WHERE sensor = old.sensor),
                row_number() OVER () - 1, gateway, last_seen / 1000000, last_seen / 1000000,
                ifnull((last_seen - (SELECT last_seen FROM gateway WHERE gateway = old.gateway)) / 1000000, 0), 0, 0, 0, 0
                FROM old_sensor old;
            DROP TABLE old_sensor;
            DROP TABLE latest;
            CREATE TABLE hour (hour INTEGER PRIMARY KEY, reported BLOB, on_time BLOB, fell_silent BLOB);
            CREATE TABLE quality (hour INT, gateway TEXT, device_type TEXT, firmware TEXT, format TEXT, batches INT,
                raw INT, largest INT, compressed INT, parse_micros INT, parsed INT, rejected INT,
                PRIMARY KEY (hour, gateway, device_type, firmware, format)) WITHOUT ROWID;
            CREATE TABLE cause (hour INT, gateway TEXT, device_type TEXT, firmware TEXT, format TEXT, field TEXT, rejected INT,
                PRIMARY KEY (hour, gateway, device_type, firmware, format, field)) WITHOUT ROWID;
            """ + "INSERT INTO quality " + Batches.quality("batch") + "; INSERT INTO cause " + Batches.causes("batch");

    private Schema() {}

    /** Nothing is saved from a damaged file: its rows would not match its bookmark, and the topic can make them again. */
    public static Database open(Path file) throws IOException {
        return Repair.open(file, List.of(FIRST, SECOND), List.of());
    }
}
