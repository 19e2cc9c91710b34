package io.sensorline.router.route;

import io.sensorline.core.batch.Timing;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.Buckets;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataWriter;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.records.ReadingsWriter;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.rules.Sieve;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Topic;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Turns a batch into records. The same batch always gives the same ones, but for the time that parsing took. */
public final class BatchRouter {
    /** The counts of one batch. */
    public record Routed(int parsed, int rejected) {}

    private static final Cause RESERVED =
            new Cause(Cause.Field.SENSOR, "expected another id: this one is kept for \"sensorline verify\"");

    private final Rules rules;
    private final ZoneId zone;
    private final Buckets buckets;
    private final ReadingsWriter readingsWriter = new ReadingsWriter();
    private final BySensor sensors = new BySensor();
    private final boolean demo;

    public BatchRouter(Settings settings) {
        rules = new Rules(settings.rules());
        zone = settings.zone();
        buckets = new Buckets(settings.bucket());
        demo = settings.demo();
    }

    public RawBatch open(ConsumerRecord<byte[], byte[]> record) {
        return RawBatch.open(record, zone, demo);
    }

    /** The fast loop's part: the urgent readings, and nothing else. */
    public void rush(RawBatch batch, Output priority) {
        Sieve sieve = rules.sieve();
        batch.read(new FrameReader.Listener() {
            @Override
            public void reading(Reading reading, Frame frame, int start, int end) {
                sendIfUrgent(batch, reading, sieve.holdingFor(reading), frame.offset() + start, priority);
            }

            @Override
            public void reject(Cause cause, Frame frame, int start, int end) {
                // The main loop reads this batch too.
            }
        });
    }

    /** The main loop's part, for its thread alone. It leaves the express lane's urgent readings to the fast loop. */
    public Routed route(RawBatch batch, Output priority, Output transaction) {
        Tally tally = new Tally(batch);
        if (is(Timing.State.PROVISIONAL, batch)) {
            // Its readings come again, with their true time.
            tally.metadata(0, transaction).finish();
            return tally.routed();
        }
        boolean rushed = batch.record().topic().equals(Topic.EXPRESS.topicName()) || is(Timing.State.RECOVERED, batch);
        boolean marked = isMarked(batch);
        Output urgent = rushed ? (_, _, _) -> {} : priority;
        Sieve sieve = rules.sieve();
        sensors.clear();
        Rejects rejects = new Rejects(batch, transaction);
        long started = System.nanoTime();
        batch.read(new FrameReader.Listener() {
            @Override
            public void reading(Reading reading, Frame frame, int start, int end) {
                if (!marked && reading.sensor().equals(Marker.SENSOR)) {
                    reject(RESERVED, frame, start, end);
                    return;
                }
                sensors.add(reading);
                tally.reading(reading);
                if (sendIfUrgent(batch, reading, sieve.holdingFor(reading), frame.offset() + start, urgent)) {
                    tally.urgent();
                }
            }

            @Override
            public void reject(Cause cause, Frame frame, int start, int end) {
                rejects.send(cause, frame, start, end);
                if (!rejects.continueAnother()) {
                    tally.reject(cause);
                }
            }
        });
        MetadataWriter metadata = tally.metadata((System.nanoTime() - started) / 1000, transaction);
        sensors.forEach((sensor, rows) -> {
            sendReadings(sensor, rows, batch.gateway(), transaction);
            metadata.add(Summary.of(sensor, sensors.table, rows));
        });
        metadata.finish();
        return tally.routed();
    }

    private void sendReadings(String sensor, int[] rows, String gateway, Output transaction) {
        for (int[] own : sensors.byBucket(rows, buckets)) {
            String key = buckets.key(sensor, sensors.table.time(own[0]));
            readingsWriter.write(
                    sensor, gateway, sensors.table, own, value -> transaction.send(Topic.READINGS, key, value));
        }
    }

    private static boolean is(Timing.State state, RawBatch batch) {
        Timing timing = batch.envelope().context().timing();
        return timing != null && timing.state() == state;
    }

    private static boolean isMarked(RawBatch batch) {
        return batch.envelope().context().source().equals(Marker.SOURCE);
    }

    private static boolean sendIfUrgent(
            RawBatch batch, Reading reading, List<String> holding, int offset, Output priority) {
        if (holding.isEmpty() && !batch.envelope().context().urgent()) {
            return false;
        }
        List<String> reasons =
                holding.isEmpty() ? List.of(isMarked(batch) ? Marker.SOURCE : PriorityRecord.DECLARED) : holding;
        Reading timed = reading;
        if (is(Timing.State.PROVISIONAL, batch)) {
            EventTime received =
                    EventTime.toTheSecond(Instant.ofEpochMilli(batch.record().timestamp()));
            timed = new Reading(reading.sensor(), received, reading.metric(), reading.value());
        }
        priority.send(
                Topic.PRIORITY,
                reading.sensor(),
                Json.write(PriorityRecord.of(batch.envelope(), offset, timed, reasons)));
        return true;
    }
}
