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

    BatchRouter.Routed routed() {
        return new BatchRouter.Routed(parsed, rejected);
    }

    /** The metadata so far, to which the sensors are still to be added. */
    MetadataWriter metadata(long parseMicros, Output output) {
        Envelope envelope = batch.envelope();
        MetadataRecord head = new MetadataRecord(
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
                batch.size(),
                Math.max(0, batch.record().serializedValueSize()),
                first == null ? null : first.instant(),
                last == null ? null : last.instant(),
                parsed,
                rejected,
                urgent,
                causes,
                parseMicros,
                MetadataRecord.Outcome.of(parsed, rejected),
                List.of(),
                envelope.heartbeat());
        return new MetadataWriter(head, value -> output.send(Topic.METADATA, batch.gateway(), value));
    }
}
