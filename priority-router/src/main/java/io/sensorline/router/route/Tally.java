package io.sensorline.router.route;

import io.sensorline.core.batch.Envelope;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.records.MetadataWriter;
import io.sensorline.core.topics.Topic;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts what a batch held, and writes its metadata. */
final class Tally {
    private final RawBatch batch;
    private final Map<String, Integer> causes = new TreeMap<>();
    private @Nullable EventTime first;
    private @Nullable EventTime last;
    private int parsed;
    private int rejected;
    private int urgent;

    Tally(RawBatch batch) {
        this.batch = batch;
    }

    void reading(Reading reading) {
        parsed++;
        if (first == null || reading.time().isBefore(first)) {
            first = reading.time();
        }
        if (last == null || last.isBefore(reading.time())) {
            last = reading.time();
        }
    }

    void reject(Cause cause) {
        rejected++;
        causes.merge(cause.field().word(), 1, Integer::sum);
    }

    void urgent() {
        urgent++;
    }

    BatchRouter.Routed send(BySensor sensors, long parseMicros, Output output) {
        Envelope envelope = batch.envelope();
        MetadataRecord whole = new MetadataRecord(
                Json.RECORD_VERSION,
                envelope.id().text(),
                0,
                batch.gateway(),
                envelope.device().deviceType(),
                envelope.device().firmware(),
                envelope.context().source(),
                batch.record().topic(),
                envelope.context().format(),
                envelope.arrival(),
                Instant.ofEpochMilli(batch.record().timestamp()),
                batch.bytes().length,
                Math.max(0, batch.record().serializedValueSize()),
                first == null ? null : first.instant(),
                last == null ? null : last.instant(),
                parsed,
                rejected,
                urgent,
                causes,
                parseMicros,
                MetadataRecord.Outcome.of(parsed, rejected),
                sensors.all().stream().map(Tally::summary).toList(),
                envelope.heartbeat());
        MetadataWriter.write(whole, value -> output.send(Topic.METADATA, batch.gateway(), value));
        return new BatchRouter.Routed(parsed, rejected);
    }

    private static MetadataRecord.SensorSummary summary(List<Reading> readings) {
        EventTime first = readings.get(0).time();
        EventTime last = first;
        List<Reading> latest = new ArrayList<>(4);
        for (Reading reading : readings) {
            first = reading.time().isBefore(first) ? reading.time() : first;
            last = last.isBefore(reading.time()) ? reading.time() : last;
            keepIfLatest(reading, latest);
        }
        List<MetadataRecord.Latest> values = new ArrayList<>(latest.size());
        for (Reading reading : latest) {
            values.add(
                    new MetadataRecord.Latest(reading.metric(), reading.time().instant(), reading.value()));
        }
        return new MetadataRecord.SensorSummary(
                readings.get(0).sensor(), readings.size(), first.instant(), last.instant(), values);
    }

    /** There is one for each metric. They are few, so a search costs less than a map would. */
    private static void keepIfLatest(Reading reading, List<Reading> latest) {
        for (int i = 0; i < latest.size(); i++) {
            Reading known = latest.get(i);
            if (known.metric().equals(reading.metric())) {
                if (!reading.time().isBefore(known.time())) {
                    latest.set(i, reading);
                }
                return;
            }
        }
        if (latest.size() < MetadataWriter.LATEST_METRICS) {
            latest.add(reading);
        }
    }
}
