package io.sensorline.router.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A record of a raw topic, opened. Any record at all makes one, so that none can stop a loop.
 *
 * @param sealed whether a gateway sent it; if not, the envelope is made up from the record's place in its topic
 * @param unreadable set if the bytes are to be rejected whole
 */
@SuppressWarnings("ArrayRecordComponent") // Batches are told apart by id.
public record RawBatch(
        ConsumerRecord<byte[], byte[]> record,
        Envelope envelope,
        boolean sealed,
        byte[] bytes,
        @Nullable Cause unreadable) {

    /** Its parts are copied into records that must fit their own limit. */
    private static final int MAX_HEADER_BYTES = 128 * 1024;

    static RawBatch open(ConsumerRecord<byte[], byte[]> record, ZoneId siteZone, boolean demo) {
        byte[] value = requireNonNullElse(record.value(), new byte[0]);
        Header header = record.headers().lastHeader(Envelope.HEADER);
        if (header == null) {
            return new RawBatch(record, madeUp(record, siteZone), false, value, null);
        }
        Envelope envelope;
        try {
            if (header.value().length > MAX_HEADER_BYTES) {
                throw new IOException("expected at most " + MAX_HEADER_BYTES + " bytes");
            }
            envelope = Json.read(header.value(), Envelope.class);
            NewerFormat.check("it", envelope.version(), Context.LATEST_VERSION);
        } catch (IOException | RuntimeException e) {
            return new RawBatch(record, madeUp(record, siteZone), false, value, broken("its header cannot be read", e));
        }
        try {
            byte[] bytes = Compression.expand(value, envelope.size());
            return new RawBatch(record, envelope, true, bytes, objection(envelope.context(), demo));
        } catch (RuntimeException e) {
            return new RawBatch(record, envelope, true, value, broken("its bytes are damaged", e));
        }
    }

    /**
     * Whether the record is not to wait for company. No gateway has looked for urgent readings in it, or somebody is
     * likely to be waiting for it.
     */
    public static boolean isAwaited(ConsumerRecord<byte[], byte[]> record) {
        Header header = record.headers().lastHeader(Envelope.HEADER);
        try {
            String source = header == null
                    ? ""
                    : Json.read(header.value(), Envelope.class).context().source();
            return source.isEmpty() || source.equals(Marker.SOURCE) || source.startsWith(Context.IMPORT);
        } catch (IOException | RuntimeException unreadable) {
            return true;
        }
    }

    /** Tells the listener of every reading and reject, or of one reject that covers them all. */
    void read(LineReader.Listener listener) {
        if (unreadable != null) {
            listener.reject(unreadable, 0, bytes.length);
            return;
        }
        Context context = envelope.context();
        RepeatedHour hour =
                sealed ? RepeatedHour.settledAs(context.fold()) : new LineOrder(envelope.arrival(), true, "");
        if (context.options() == null && context.format().equals(LineReader.FORMAT)) {
            // Most batches, and a quarter faster this way.
            new LineReader(context.zone(), context.dateOrder(), hour).read(bytes, listener);
            return;
        }
        Rows.read(bytes, context, hour, row -> {
            // A row has more bytes than readings, so each of them has a place of its own, and thus an id.
            int place = row.start();
            for (Reading reading : row.readings()) {
                listener.reading(reading, place++, row.end());
            }
            Cause cause = row.cause();
            if (cause != null) {
                listener.reject(cause, row.start(), row.end());
            }
        });
    }

    String gateway() {
        return envelope.device().gateway();
    }

    private static Envelope madeUp(ConsumerRecord<byte[], byte[]> record, ZoneId zone) {
        String key = record.key() == null ? "" : new String(record.key(), UTF_8);
        return new Envelope(
                Envelope.VERSION,
                new BatchId(record.topic() + "-" + record.partition(), record.offset() + 1),
                0,
                new Device(Limits.isName(key) ? key : "unknown", "unknown", "unknown"),
                Context.lines("kafka", zone),
                Instant.ofEpochMilli(record.timestamp()),
                0,
                null);
    }

    private static @Nullable Cause objection(Context context, boolean demo) {
        if (context.fragment() != null) {
            return context.fragment().cause();
        }
        if (!demo && context.source().equals(Context.SIMULATED)) {
            return new Cause(Cause.Field.BATCH, "simulated readings are taken only by the demo");
        }
        if (context.timing() != null && context.timing().objection() != null) {
            return context.timing().objection();
        }
        try {
            Options.of(Options.of(context).map()).with(Options.FORMAT, context.format());
            return null;
        } catch (RuntimeException e) {
            return broken("this router cannot read it", e);
        }
    }

    private static Cause broken(String what, Exception failure) {
        return new Cause(
                Cause.Field.BATCH,
                what + ": "
                        + String.valueOf(failure.getMessage())
                                .lines()
                                .findFirst()
                                .orElse(""));
    }
}
