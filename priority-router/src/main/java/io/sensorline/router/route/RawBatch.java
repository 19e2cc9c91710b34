package io.sensorline.router.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A record of a raw topic, opened. Any record at all makes one, so that none can stop a loop.
 *
 * @param sealed whether a gateway sent it; if not, the envelope is made up from the record's place in its topic
 * @param unreadable set if the batch is to be rejected unread
 */
public record RawBatch(
        ConsumerRecord<byte[], byte[]> record,
        Envelope envelope,
        boolean sealed,
        @Nullable Cause unreadable) {
    /** Its parts are copied into records that must fit their own limit. */
    private static final int MAX_HEADER_BYTES = 128 * 1024;

    static RawBatch open(ConsumerRecord<byte[], byte[]> record, ZoneId siteZone, boolean demo) {
        try {
            Envelope envelope = envelope(record);
            return envelope == null
                    ? new RawBatch(record, madeUp(record, siteZone), false, null)
                    : new RawBatch(record, envelope, true, objection(envelope.context(), demo));
        } catch (IOException | RuntimeException e) {
            return new RawBatch(record, madeUp(record, siteZone), false, broken("its header cannot be read", e));
        }
    }

    private static @Nullable Envelope envelope(ConsumerRecord<byte[], byte[]> record) throws IOException {
        Header header = record.headers().lastHeader(Envelope.HEADER);
        if (header == null) {
            return null;
        }
        if (header.value().length > MAX_HEADER_BYTES) {
            throw new IOException("expected at most " + MAX_HEADER_BYTES + " bytes");
        }
        Envelope envelope = Json.read(header.value(), Envelope.class);
        NewerFormat.check("it", envelope.version(), Envelope.LATEST_VERSION);
        List<Envelope.Frame> frames = envelope.frames();
        if (frames != null
                && frames.stream().mapToLong(Envelope.Frame::compressed).sum() != value(record).length) {
            throw new IOException("its frames do not make up the record");
        }
        return envelope;
    }

    private static byte[] value(ConsumerRecord<byte[], byte[]> record) {
        return requireNonNullElse(record.value(), new byte[0]);
    }

    /**
     * Whether the record is not to wait for company. No gateway has looked for urgent readings in it, or somebody is
     * likely to be waiting for it.
     */
    public static boolean isAwaited(ConsumerRecord<byte[], byte[]> record) {
        try {
            Envelope envelope = envelope(record);
            String source = envelope == null ? "" : envelope.context().source();
            return source.isEmpty() || source.equals(Marker.SOURCE) || source.startsWith(Context.IMPORT);
        } catch (IOException | RuntimeException unreadable) {
            return true;
        }
    }

    /** Of its bytes, before compression. */
    int size() {
        return sealed ? envelope.size() : value(record).length;
    }

    /** Tells the listener of every reading and reject. One frame is expanded at a time, and damage costs only its own. */
    void read(FrameReader.Listener listener) {
        byte[] value = value(record);
        FrameReader reader = new FrameReader(
                envelope.context(),
                sealed
                        ? RepeatedHour.settledAs(envelope.context().fold())
                        : new LineOrder(envelope.arrival(), true, ""),
                listener);
        if (!sealed) {
            reader.read(new Frame(value, 0, unreadable));
            return;
        }
        List<Envelope.Frame> frames = envelope.frames();
        int from = 0;
        int offset = 0;
        for (Envelope.Frame frame : frames == null ? List.of(new Envelope.Frame(size(), value.length)) : frames) {
            reader.read(expand(Arrays.copyOfRange(value, from, from + frame.compressed()), frame.size(), offset));
            from += frame.compressed();
            offset += frame.size();
        }
    }

    private Frame expand(byte[] compressed, int size, int offset) {
        try {
            return new Frame(Compression.expand(compressed, size), offset, unreadable);
        } catch (RuntimeException e) {
            return new Frame(compressed, offset, broken("its bytes are damaged", e));
        }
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
                null,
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
