package io.sensorline.gateway.http;

import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import io.sensorline.core.reading.Limits;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads request bodies, within the limit for one and a budget for all, so that a crowd cannot exhaust the heap. */
@Singleton
final class Bodies {
    private interface Work<T> {
        T run() throws IOException;
    }

    /** Bodies up to this size never wait for large ones. */
    private static final int SMALL_BYTES = 64 * 1024;

    /** Each that waits holds one of the service's 32 threads, and urgent readings need the others. */
    private static final int MOST_WAITING = 16;

    private final Semaphore large = new Semaphore(2, true);

    /** The function gets the body unzipped, and in UTF-8 if it came in an encoding such as UTF-16. */
    <T> T read(Submission submission, Options options, InputStream body, Function<byte[], T> use)
            throws IOException, InterruptedException {
        submission.check();
        Long length = submission.length;
        checkLimit(length == null ? 0 : length);
        Function<byte[], T> recoding = bytes -> use.apply(recoded(bytes, options));
        try {
            return length == null || submission.isGzip()
                    ? readToEnd(submission.isGzip() ? new GZIPInputStream(body) : body, recoding)
                    : read(body, length.intValue(), recoding);
        } catch (ZipException | EOFException e) {
            throw Refusal.of(400, "expected a whole gzip body");
        }
    }

    private static byte[] recoded(byte[] body, Options options) {
        if (Encodings.keepsAscii(options.encoding())) {
            return body;
        }
        try (InputStream text = Encodings.asUtf8(new ByteArrayInputStream(body), options)) {
            return text.readAllBytes();
        } catch (IOException e) {
            throw Refusal.of(400, "encoding: the body is not " + options.encoding() + " text");
        }
    }

    private <T> T read(InputStream body, int length, Function<byte[], T> use) throws IOException, InterruptedException {
        Work<T> work = () -> {
            byte[] whole = new byte[length];
            int found = body.readNBytes(whole, 0, length);
            // A sender whose input may have been cut short must not hear that all is well.
            if (found != length) {
                throw Refusal.of(400, "expected a body of " + length + " bytes, found " + found);
            }
            return use.apply(whole);
        };
        return length < SMALL_BYTES ? work.run() : inTurn(work);
    }

    private <T> T readToEnd(InputStream body, Function<byte[], T> use) throws IOException, InterruptedException {
        byte[] start = body.readNBytes(SMALL_BYTES);
        if (start.length < SMALL_BYTES) {
            return use.apply(start);
        }
        return inTurn(() -> {
            byte[] whole =
                    new SequenceInputStream(new ByteArrayInputStream(start), body).readNBytes(Limits.BODY_BYTES + 1);
            checkLimit(whole.length);
            return use.apply(whole);
        });
    }

    private <T> T inTurn(Work<T> work) throws IOException, InterruptedException {
        if (large.getQueueLength() >= MOST_WAITING || !large.tryAcquire(30, TimeUnit.SECONDS)) {
            throw Refusal.busy("too many large bodies at once");
        }
        try {
            return work.run();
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
