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
    /** Bodies up to this size never wait for large ones. */
    private static final int SMALL_BYTES = 64 * 1024;

    private final Semaphore large = new Semaphore(2, true);

    /** The function gets the body unzipped, and in UTF-8 if it came in an encoding such as UTF-16. */
    <T> T read(Submission submission, Options options, InputStream body, Function<byte[], T> use)
            throws IOException, InterruptedException {
        submission.check();
        Long length = submission.length;
        checkLimit(length == null ? 0 : length);
        try {
            return read(submission.isGzip() ? new GZIPInputStream(body) : body, bytes -> {
                // A sender whose input may have been cut short must not hear that all is well.
                if (length != null && !submission.isGzip() && bytes.length != length) {
                    throw Refusal.of(400, "expected a body of " + length + " bytes, found " + bytes.length);
                }
                return use.apply(recoded(bytes, options));
            });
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

    private <T> T read(InputStream body, Function<byte[], T> use) throws IOException, InterruptedException {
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
