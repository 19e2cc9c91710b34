package io.sensorline.gateway.uplink;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.spool.Usage;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a backlog of full pieces is sealed. */
class BacklogTest {
    private static final int PIECE_BYTES = Envelope.MAX_BYTES - 100;

    private final Spool spool = new Spool(Spool.inMemory(), 1 << 30, () -> Long.MAX_VALUE);
    private final List<Batch> sent = new ArrayList<>();
    private final List<CompletableFuture<Void>> answers = new ArrayList<>();
    private final ByteArrayOutputStream accepted = new ByteArrayOutputStream();
    private final Random random = new Random(1);
    private long now;

    private final Uplink uplink = new Uplink(
            Lane.ORDINARY,
            spool,
            new Sealer("run", new Device("rpi1", "Pi", "1"), 3),
            batch -> {
                sent.add(batch);
                answers.add(new CompletableFuture<>());
                return answers.getLast();
            },
            Duration.ofSeconds(10),
            null,
            () -> now);

    @Test
    void batchesGrowWhileTheLinkIsQuickAndShrinkOnceItIsSlow() {
        accept(1, 50_000, 100);
        deliver(100);
        accept(3, 50_000, 100);
        deliver(100);
        accept(10, 50_000, 100);
        deliver(5000);
        accept(2, 50_000, 100);
        deliver(100);

        assertThat(frames()).containsExactly(1, 3, 8, 2, 1, 1);
        assertThat(sent).extracting(batch -> envelope(batch).version()).containsExactly(1, 3, 3, 3, 1, 1);
        ByteArrayOutputStream delivered = new ByteArrayOutputStream();
        sent.forEach(batch -> delivered.writeBytes(
                Compression.expand(batch.compressed(), envelope(batch).size())));
        assertThat(Arrays.equals(delivered.toByteArray(), accepted.toByteArray()))
                .isTrue();
        assertThat(spool.usage()).isEqualTo(new Usage(0, 0, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"200000,100,3", "1000,20000,2", "700000,100,1"})
    void aBatchFitsInARecordAndItsRecordsInATransaction(int compressed, int records, int frames) {
        accept(1, 300_000, 1);
        deliver(100);

        accept(8, compressed, records);
        deliver(100);

        assertThat(frames().get(1)).isEqualTo(frames);
    }

    @Test
    void aBacklogWaitsToFillABatchOnlyWhileMoreComes() {
        for (int i = 0; i < 3; i++) {
            accept(1, 1000, 1);
            uplink.step();
            now += uplink.idleMillis() - 1;
            uplink.step();
        }
        assertThat(sent).isEmpty();

        now++;
        uplink.step();

        assertThat(now).isLessThan(200);
        assertThat(sent).isNotEmpty();
    }

    @Test
    void fewLargeBatchesAreInFlightAtOnce() {
        accept(8, 600_000, 1);

        settle();

        assertThat(sent).hasSize(2);
    }

    private void deliver(long millis) {
        while (spool.usage().lines() > 0) {
            settle();
            now += millis;
            answers.forEach(answer -> answer.complete(null));
            uplink.step();
        }
    }

    private void settle() {
        uplink.step();
        do {
            now += 50;
        } while (uplink.step() > 0);
    }

    private void accept(int pieces, int compressed, int records) {
        for (int i = 0; i < pieces; i++) {
            byte[] noise = new byte[compressed];
            random.nextBytes(noise);
            byte[] bytes = Arrays.copyOf(noise, PIECE_BYTES);
            accepted.writeBytes(bytes);
            Context context = Context.lines("http", ZoneOffset.UTC);
            spool.accept(
                    List.of(new Piece(
                            Lane.ORDINARY,
                            context,
                            Instant.EPOCH,
                            Envelope.MAX_LINES,
                            records,
                            bytes.length,
                            Compression.compress(bytes))),
                    List.of());
        }
    }

    private List<Integer> frames() {
        return sent.stream()
                .map(batch -> envelope(batch).frames())
                .map(frames -> frames == null ? 1 : frames.size())
                .toList();
    }

    private static Envelope envelope(Batch batch) {
        return Json.readOwn(batch.envelope(), Envelope.class);
    }
}
