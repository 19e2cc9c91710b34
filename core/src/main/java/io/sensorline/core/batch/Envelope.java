package io.sensorline.core.batch;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a batch besides its bytes. It travels as JSON in the record header {@value #HEADER}.
 *
 * @param previous the sequence of the run's last batch before this one on the same partition, or 0
 * @param size of the bytes before compression
 * @param frames set if the bytes are several Zstandard frames, each of whole rows
 */
public record Envelope(
        int version,
        BatchId id,
        long previous,
        Device device,
        Context context,
        Instant arrival,
        int size,
        @Nullable List<Frame> frames,
        @Nullable Heartbeat heartbeat) {
    public static final String HEADER = "sensorline.batch";

    public static final int VERSION = 1;
    public static final int LATEST_VERSION = 3;

    /** Of one frame, and of a whole batch once compressed. Bytes that do not compress still fit in one record. */
    public static final int MAX_BYTES = 768 * 1024;

    /** Of one frame. Bounds the work, and so the transaction, that tiny bad lines can cause. */
    public static final int MAX_LINES = 20_000;

    public static final int MAX_FRAMES = 8;

    /** The records that a batch of several frames may cause, which bounds its transaction likewise. */
    public static final int MAX_RECORDS = 45_000;

    /** A frame's bytes, before compression and after. */
    public record Frame(int size, int compressed) {
        public Frame {
            if (size < 0 || size > MAX_BYTES || compressed < 0) {
                throw new IllegalArgumentException("its size is out of range");
            }
        }
    }

    /** Checks what JSON from a topic may lack. */
    public Envelope {
        requireNonNull(id.run(), "run");
        Stream.of(device.gateway(), device.deviceType(), device.firmware(), context.source(), context.format())
                .forEach(Objects::requireNonNull);
        requireNonNull(context.dateOrder(), "dateOrder");
        requireNonNull(context.zone(), "zone");
        requireNonNull(arrival, "arrival");
        List<Frame> all = frames == null ? List.of(new Frame(size, 0)) : frames;
        if (all.size() > MAX_FRAMES || all.stream().mapToInt(Frame::size).sum() != size) {
            throw new IllegalArgumentException("its frames do not make up its size");
        }
        if (previous < 0 || previous >= id.sequence()) {
            throw new IllegalArgumentException("its sequence is out of range");
        }
    }

    /** The earliest version that will do, so that an older router reads all the batches that it can. */
    public static int versionFor(Context context, int frames) {
        if (frames > 1) {
            return LATEST_VERSION;
        }
        return context.options() == null && context.timing() == null ? VERSION : 2;
    }
}
