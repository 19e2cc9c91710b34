package io.sensorline.gateway.http;

import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.screen.Screened;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Spools a request's body: once, however often it comes, if it has an idempotency key. */
@Singleton
final class Requests {
    /** What is remembered under a key. */
    record Answered(long checksum, Receipt receipt) {}

    private final Intake intake;
    private final Spool spool;
    private final Bodies bodies;
    private final Set<String> inProgress = ConcurrentHashMap.newKeySet();

    Requests(Intake intake, Spool spool, Bodies bodies) {
        this.bodies = bodies;
        this.intake = intake;
        this.spool = spool;
    }

    Receipt accept(
            Submission submission, InputStream body, String source, Options options, boolean urgent, Intake.Pace pace)
            throws IOException, InterruptedException {
        return bodies.read(
                submission,
                options,
                body,
                bytes -> accept(
                        submission.key,
                        bytes,
                        () -> intake.screen(
                                bytes, source, Encodings.afterwards(options), urgent, pace, submission.mark())));
    }

    private Receipt accept(@Nullable String key, byte[] body, Supplier<Screened> screen) {
        try {
            return key == null ? commit(screen.get(), List.of()) : acceptOnce(key, body, screen);
        } catch (Holdup e) {
            throw Refusal.busy(String.valueOf(e.getMessage()));
        }
    }

    private Receipt acceptOnce(String key, byte[] body, Supplier<Screened> screen) {
        if (!inProgress.add(key)) {
            throw Refusal.busy("a request with this Idempotency-Key is in progress");
        }
        try {
            CRC32C checksum = new CRC32C();
            checksum.update(body);
            Optional<Answered> before =
                    spool.memo(Memo.Kind.REQUEST, key).map(json -> Json.readOwn(json, Answered.class));
            if (before.isPresent()) {
                if (before.get().checksum() != checksum.getValue()) {
                    throw Refusal.of(422, "Idempotency-Key: this key came before with another body");
                }
                return before.get().receipt();
            }
            Screened screened = screen.get();
            String answered = Json.text(new Answered(checksum.getValue(), screened.receipt()));
            return commit(screened, List.of(new Memo(Memo.Kind.REQUEST, key, answered)));
        } finally {
            inProgress.remove(key);
        }
    }

    private Receipt commit(Screened screened, List<Memo> memos) {
        intake.accept(screened.pieces(), memos);
        intake.countMissing(screened.receipt());
        return screened.receipt();
    }
}
