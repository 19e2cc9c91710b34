package io.sensorline.fleet.store;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.store.Bookmark;
import io.sensorline.service.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Folds metadata records into the fleet in memory, and now and then saves what has changed, with the bookmark. */
public final class FleetStore implements Store {
    private static final Logger LOG = LoggerFactory.getLogger(FleetStore.class);

    /** Bound the memory that waits for a save. */
    private static final int MOST_UNSAVED_BATCHES = 5000;

    private static final int MOST_FORGOTTEN = 20_000;

    private final Database database;
    private final Fleet fleet;
    private final Batches batches;
    private final Hours hours;
    private final Thrift thrift;
    private final long hoursKept;
    private final Counter folded;
    private final Counter foreign;
    private volatile Bookmark reached;
    private Bookmark saved;
    private Set<Long> lastSavedHours = Set.of();
    private long lines;

    /** Loads the fleet. The clock gives monotonic milliseconds. */
    public FleetStore(Database database, Fleet fleet, Duration keep, LongSupplier clock, MeterRegistry meters) {
        this.database = database;
        this.fleet = fleet;
        batches = new Batches(database);
        hours = new Hours(database, fleet);
        thrift = new Thrift(clock);
        hoursKept = Math.max(1, keep.toHours());
        folded = Counter.builder("sensorline.fleet.records")
                .description("Metadata records folded into the fleet's state")
                .register(meters);
        foreign = Counter.builder("sensorline.fleet.foreign.records")
                .description("Records in the metadata topic that no router wrote")
                .register(meters);
        Rows.load(database, fleet);
        saved =
                database
                        .query("SELECT json FROM bookmark", row -> Json.readOwn(row.getString(1), Bookmark.class))
                        .stream()
                        .findFirst()
                        .orElse(Bookmark.NONE);
        reached = saved;
    }

    public Batches batches() {
        return batches;
    }

    public Hours hours() {
        return hours;
    }

    public Quality quality() {
        return new Quality(database);
    }

    /** The lines of all the batches that were folded since the start. */
    public long lines() {
        synchronized (fleet) {
            return lines;
        }
    }

    /** Has the next save made soon. Any thread may call it. */
    public void hurry() {
        synchronized (fleet) {
            thrift.hurry();
        }
    }

    @Override
    public Bookmark bookmark() {
        database.checkSound();
        return reached;
    }

    @Override
    public void store(List<ConsumerRecord<byte[], byte[]>> records, Bookmark after) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Optional<MetadataRecord> batch = read(record);
            synchronized (fleet) {
                if (batches.unsavedCount() >= MOST_UNSAVED_BATCHES
                        || fleet.roster().forgotten().size() >= MOST_FORGOTTEN) {
                    save(true);
                }
                batch.ifPresent(this::fold);
                // Record by record, so that none is folded again if a later one fails.
                reached = reached.after(List.of(record));
                thrift.changed();
            }
            folded.increment();
        }
        synchronized (fleet) {
            reached = after;
            if (records.isEmpty()) {
                save(true);
            }
        }
    }

    @Override
    public Bookmark save(boolean atOnce) {
        synchronized (fleet) {
            if (!reached.equals(saved) && (atOnce || thrift.isDue(fleet.roster().unsavedCount()))) {
                database.transaction(this::write);
                lastSavedHours = Set.copyOf(fleet.unsavedHours().keySet());
                fleet.saved();
                batches.saved();
                thrift.saved();
                saved = reached;
            }
            return saved;
        }
    }

    private void write() {
        Rows.save(database, fleet);
        batches.save();
        hours.save();
        if (!lastSavedHours.containsAll(fleet.unsavedHours().keySet())) {
            batches.expire(hours.expire(hoursKept).orElse(Long.MIN_VALUE));
        }
        database.update("REPLACE INTO bookmark VALUES (1, ?)", Json.text(reached));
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
        if (Fleet.isCounted(batch)) {
            batches.add(batch);
            lines += (long) batch.parsed() + batch.rejected();
        }
        fleet.fold(batch);
    }
}
