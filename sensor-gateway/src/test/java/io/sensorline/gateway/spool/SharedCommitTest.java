package io.sensorline.gateway.spool;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedCommitTest {
    @TempDir
    Path dir;

    @Test
    void eachOfManyCallersIsStoredOnceBeforeItsCallReturns() throws IOException {
        Path file = dir.resolve("spool.db");
        Piece piece =
                new Piece(Lane.ORDINARY, Context.lines("http", ZoneOffset.UTC), Instant.EPOCH, 1, 1, 1, new byte[1]);
        try (Spool spool = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            ExecutorService callers = Executors.newFixedThreadPool(8);
            List<CompletableFuture<Optional<String>>> calls = IntStream.range(0, 400)
                    .mapToObj(call -> CompletableFuture.supplyAsync(
                            () -> {
                                spool.accept(
                                        List.of(piece), List.of(new Memo(Memo.Kind.REQUEST, "key" + call, "seen")));
                                return spool.memo(Memo.Kind.REQUEST, "key" + call);
                            },
                            callers))
                    .toList();
            callers.shutdown();

            assertThat(calls).allSatisfy(call -> assertThat(call.join()).contains("seen"));
            assertThat(spool.usage().lines()).isEqualTo(400);
        }
        try (Spool reopened = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            assertThat(reopened.usage().lines()).isEqualTo(400);
        }
    }
}
