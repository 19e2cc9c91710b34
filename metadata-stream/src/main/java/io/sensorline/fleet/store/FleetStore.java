package io.sensorline.fleet.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.sqlite.Repair;
import io.sensorline.service.store.Bookmark;
import io.sensorline.service.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Folds metadata records into the tables, in one transaction with the bookmark. */
public final class FleetStore implements Store {
    private static final Logger LOG = LoggerFactory.getLogger(FleetStore.class);
    private static final int BATCHES_KEPT = 10_000;
    private static final List<String> VERSIONS = List.of("""
            CREATE TABLE bookmark (id INTEGER PRIMARY KEY, json TEXT);
            CREATE TABLE gateway (gateway TEXT PRIMARY KEY, device_type TEXT, firmware TEXT, first_seen INT, last_seen INT,
                batches INT, parsed INT, rejected INT, heartbeat TEXT) WITHOUT ROWID;
            CREATE TABLE sensor (sensor TEXT PRIMARY KEY, gateway TEXT, readings INT, first_time INT, last_time INT,
                last_seen INT) WITHOUT ROWID;
            CREATE TABLE latest (sensor TEXT, metric TEXT, time INT, value TEXT, PRIMARY KEY (sensor, metric)) WITHOUT ROWID;
            CREATE TABLE batch (id INTEGER PRIMARY KEY, gateway TEXT, json TEXT)
            """);

    private final Database database;
    private final Counter folded;
    private final Counter foreign;

    public FleetStore(Database database, MeterRegistry meters) {
        this.database = database;
        folded = Counter.builder("sensorline.fleet.records")
                .description("Metadata records folded into the fleet's state")
                .register(meters);
        foreign = Counter.builder("sensorline.fleet.foreign.records")
                .description("Records in the metadata topic that no router wrote")
                .register(meters);
    }

    /** Nothing is saved from a damaged file: its rows would not match its bookmark, and the topic can make them again. */
    public static Database open(Path file) throws IOException {
        return Repair.open(file, VERSIONS, List.of());
    }

    @Override
    public Bookmark bookmark() {
        database.checkSound();
        synchronized (database) {
            return database
                    .query("SELECT json FROM bookmark", row -> Json.readOwn(row.getString(1), Bookmark.class))
                    .stream()
                    .findFirst()
                    .orElse(Bookmark.NONE);
        }
    }

    @Override
    public void store(List<ConsumerRecord<byte[], byte[]>> records, Bookmark after) {
        synchronized (database) {
            database.transaction(() -> {
                records.forEach(record -> read(record).ifPresent(this::fold));
                database.update("DELETE FROM batch WHERE id <= (SELECT max(id) FROM batch) - ?", BATCHES_KEPT);
                database.update("REPLACE INTO bookmark VALUES (1, ?)", Json.text(after));
            });
        }
        folded.increment(records.size());
    }

    private Optional<MetadataRecord> read(ConsumerRecord<byte[], byte[]> record) {
        try {
            return Optional.of(MetadataRecord.read(requireNonNullElse(record.value(), new byte[0])));
        } catch (IOException e) {
            LOG.error(
                    "offset {} of {} holds no metadata, and stays in its topic: {}",
                    record.offset(),
                    Poll.partitionOf(record),
                    e.getMessage());
            foreign.increment();
            return Optional.empty();
        }
    }

    private void fold(MetadataRecord batch) {
        long received = Times.stored(batch.received());
        if (batch.part() == 0) {
            foldGateway(batch, received);
        }
        for (MetadataRecord.SensorSummary sensor : batch.sensors()) {
            database.update(
                    """
                    INSERT INTO sensor VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                        gateway = iif(excluded.last_time >= last_time, excluded.gateway, gateway),
                        readings = readings + excluded.readings,
                        first_time = min(first_time, excluded.first_time),
                        last_time = max(last_time, excluded.last_time),
                        last_seen = max(last_seen, excluded.last_seen)
                    """,
                    sensor.sensor(),
                    batch.gateway(),
                    sensor.count(),
                    Times.stored(sensor.firstTime()),
                    Times.stored(sensor.lastTime()),
                    received);
            for (MetadataRecord.Latest latest : sensor.latest()) {
                database.update("""
                        INSERT INTO latest VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
                        SET time = excluded.time, value = excluded.value WHERE excluded.time >= time
                        """, sensor.sensor(), latest.metric(), Times.stored(latest.time()), latest.value());
            }
        }
    }

    private void foldGateway(MetadataRecord batch, long received) {
        boolean hasLines = batch.outcome() != MetadataRecord.Outcome.EMPTY;
        Heartbeat heartbeat = batch.heartbeat();
        database.update(
                """
                INSERT INTO gateway VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET
                    device_type = iif(?4 >= last_seen, ?2, device_type),
                    firmware = iif(?4 >= last_seen, ?3, firmware),
                    first_seen = min(first_seen, ?4),
                    last_seen = max(last_seen, ?4),
                    batches = batches + ?5,
                    parsed = parsed + ?6,
                    rejected = rejected + ?7,
                    heartbeat = coalesce(?8, heartbeat)
                """,
                batch.gateway(),
                batch.deviceType(),
                batch.firmware(),
                received,
                hasLines ? 1 : 0,
                batch.parsed(),
                batch.rejected(),
                heartbeat == null ? null : Json.text(heartbeat));
        if (hasLines) {
            ObjectNode json = Json.MAPPER.valueToTree(batch.asPart(0, List.of()));
            json.remove(List.of("version", "part", "sensors", "heartbeat"));
            database.update("INSERT INTO batch (gateway, json) VALUES (?, ?)", batch.gateway(), json.toString());
        }
    }
}
