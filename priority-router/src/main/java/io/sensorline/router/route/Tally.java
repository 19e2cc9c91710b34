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
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts what a batch held, and writes its metadata. */
final class Tally {
    private final RawBatch batch;
    private final Map<String, SensorTally> sensors = new LinkedHashMap<>();
    private final Map<String, Integer> causes = new TreeMap<>();
    private int parsed;
    private int rejected;
    private int urgent;

    Tally(RawBatch batch) {
        this.batch = batch;
    }

    void readings(String sensor, List<Reading> readings) {
        parsed += readings.size();
        SensorTally tally = sensors.computeIfAbsent(
                sensor, id -> new SensorTally(readings.get(0).time()));
        for (Reading reading : readings) {
            tally.add(reading);
        }
    }

    void reject(Cause cause) {
        rejected++;
        causes.merge(cause.field().word(), 1, Integer::sum);
    }

    void urgent() {
        urgent++;
    }

    BatchRouter.Routed send(long parseMicros, Output output) {
        List<MetadataRecord.SensorSummary> summaries = new ArrayList<>(sensors.size());
        sensors.forEach((id, sensor) -> summaries.add(sensor.summary(id)));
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
                summaries.stream()
                        .map(MetadataRecord.SensorSummary::firstTime)
                        .min(Comparator.naturalOrder())
                        .orElse(null),
                summaries.stream()
                        .map(MetadataRecord.SensorSummary::lastTime)
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                parsed,
                rejected,
                urgent,
                causes,
                parseMicros,
                MetadataRecord.Outcome.of(parsed, rejected),
                summaries,
                envelope.heartbeat());
        MetadataWriter.write(whole, value -> output.send(Topic.METADATA, batch.gateway(), value));
        return new BatchRouter.Routed(parsed, rejected);
    }

    private static final class SensorTally {
        /** One for each metric. They are few, so a search costs less than a map would. */
        private final List<Reading> latest = new ArrayList<>(4);

        private int count;
        private EventTime first;
        private EventTime last;

        SensorTally(EventTime time) {
            first = time;
            last = time;
        }

        void add(Reading reading) {
            count++;
            first = reading.time().isBefore(first) ? reading.time() : first;
            last = last.isBefore(reading.time()) ? reading.time() : last;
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

        MetadataRecord.SensorSummary summary(String sensor) {
            List<MetadataRecord.Latest> values = new ArrayList<>(latest.size());
            for (Reading reading : latest) {
                values.add(new MetadataRecord.Latest(
                        reading.metric(), reading.time().instant(), reading.value()));
            }
            return new MetadataRecord.SensorSummary(sensor, count, first.instant(), last.instant(), values);
        }
    }
}
