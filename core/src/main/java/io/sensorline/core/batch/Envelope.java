package io.sensorline.core.batch;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a batch besides its bytes. It travels as JSON in the record header {@value #HEADER}.
 *
 * @param previous the sequence of the run's last batch before this one on the same partition, or 0
 * @param size of the bytes before compression
 */
public record Envelope(
        int version,
        BatchId id,
        long previous,
        Device device,
        Context context,
        Instant arrival,
        int size,
        @Nullable Heartbeat heartbeat) {
    public static final String HEADER = "sensorline.batch";
    public static final int VERSION = 1;

    /** Small enough that bytes which do not compress still fit in one record. */
    public static final int MAX_BYTES = 768 * 1024;

    /** Bounds the work, and so the transaction, that a batch of tiny bad lines can cause. */
    public static final int MAX_LINES = 20_000;

    /** Checks what JSON from a topic may lack. */
    public Envelope {
        requireNonNull(id.run(), "run");
        Stream.of(device.gateway(), device.deviceType(), device.firmware(), context.source(), context.format())
                .forEach(Objects::requireNonNull);
        requireNonNull(context.dateOrder(), "dateOrder");
        requireNonNull(context.zone(), "zone");
        requireNonNull(arrival, "arrival");
        if (previous < 0 || previous >= id.sequence() || size < 0 || size > MAX_BYTES) {
            throw new IllegalArgumentException("its sequence or size is out of range");
        }
    }
}
