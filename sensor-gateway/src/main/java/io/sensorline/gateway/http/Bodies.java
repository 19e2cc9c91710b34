package io.sensorline.gateway.http;

import io.sensorline.core.reading.Limits;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads request bodies, within the limit for one and a budget for all, so that a crowd cannot exhaust the heap. */
@Singleton
final class Bodies {
    /** Bodies up to this size never wait for large ones. */
    private static final int SMALL_BYTES = 64 * 1024;

    private final Semaphore large = new Semaphore(2, true);

    <T> T read(InputStream body, @Nullable Long declaredLength, Function<byte[], T> use)
            throws IOException, InterruptedException {
        checkLimit(declaredLength == null ? 0 : declaredLength);
        byte[] start = body.readNBytes(SMALL_BYTES);
        if (start.length < SMALL_BYTES) {
            return use.apply(start);
        }
        if (!large.tryAcquire(30, TimeUnit.SECONDS)) {
            throw Refusal.busy("too many large bodies at once");
        }
        try {
            byte[] whole =
                    new SequenceInputStream(new ByteArrayInputStream(start), body).readNBytes(Limits.BODY_BYTES + 1);
            checkLimit(whole.length);
            return use.apply(whole);
        } finally {
            large.release();
        }
    }

    private static void checkLimit(long length) {
        if (length > Limits.BODY_BYTES) {
            throw Refusal.of(
                    413,
                    "expected a body of at most " + Limits.BODY_BYTES + " bytes; split it, or use \"sensorline send\"");
        }
    }
}
