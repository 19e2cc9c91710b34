package io.sensorline.gateway.uplink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.spool.SpoolFull;
import io.sensorline.gateway.spool.Usage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UplinkTest {
    private long freeBytes = Long.MAX_VALUE;
    private final Spool spool = new Spool(Spool.inMemory(), 1 << 20, () -> freeBytes);
    private final List<Batch> sent = new ArrayList<>();
    private final List<CompletableFuture<Void>> answers = new ArrayList<>();
    private long now;

    @Test
    void aTrickleIsGatheredIntoOneBatch() {
        Uplink uplink = uplink("run", null);
        accept(Lane.ORDINARY, "a\n", 0);
        uplink.step();
        now = 199;
        accept(Lane.ORDINARY, "b\n", 0);
        uplink.step();
        assertThat(sent).isEmpty();

        now = 200;
        uplink.step();

        assertThat(sent).extracting(Batch::lines).containsExactly(2);
    }

    @Test
    void aBatchIsSentUnchangedUntilItIsAcknowledgedEvenByALaterRun() {
        accept(Lane.ORDINARY, "a\n", 0);
        Uplink first = uplink("first", null);
        settle(first);
        answers.get(0).completeExceptionally(new IOException("no route"));
        now += 1000;
        assertThatThrownBy(first::step).hasMessageContaining("no route");

        Uplink second = uplink("second", null);
        second.step();
        assertThat(spool.usage().lines()).isOne();
        answers.get(2).complete(null);
        second.step();

        assertThat(sent)
                .hasSize(3)
                .allSatisfy(
                        batch -> assertThat(batch).usingRecursiveComparison().isEqualTo(sent.get(0)));
        assertThat(spool.usage()).isEqualTo(new Usage(0, 0, 0, 0, 0));
        assertThat(spool.batches(Lane.ORDINARY)).isEmpty();
    }

    @Test
    void aBacklogSpreadsOverThePartitionsAndEachBatchNamesTheOneBefore() {
        IntStream.range(0, 6).forEach(minute -> accept(Lane.ORDINARY, "a\n", minute));

        settle(uplink("run", null));

        assertThat(sent.stream().map(Batch::partition).distinct()).hasSize(3);
        assertThat(sent).extracting(batch -> envelope(batch).previous()).containsExactly(0L, 0L, 0L, 1L, 2L, 3L);
    }

    @Test
    void aFullLanePushesBackAndLeavesTheOtherOpen() {
        assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(_ -> accept(Lane.ORDINARY, "a\n", 0)))
                .isInstanceOf(SpoolFull.class);
        long held = spool.usage().lines();
        accept(Lane.EXPRESS, "urgent\n", 0);

        Uplink uplink = uplink("run", null);
        settle(uplink);
        answers.forEach(answer -> answer.complete(null));
        uplink.step();
        accept(Lane.ORDINARY, "a\n", 0);

        assertThat(sent.stream().mapToLong(Batch::lines).sum()).isEqualTo(held);
    }

    @Test
    void aSpoolLeavesRoomOnItsDiskToEmptyItselfAndThenReusesItsOwn() {
        IntStream.range(0, 3000).forEach(_ -> accept(Lane.ORDINARY, "a\n", 0));
        freeBytes = (48 << 20) - 100_000;
        assertThatThrownBy(() -> accept(Lane.ORDINARY, "a\n", 0)).hasMessageContaining("disk is full");
        accept(Lane.EXPRESS, "urgent\n", 0);

        Spooled.take(spool, Lane.ORDINARY);
        accept(Lane.ORDINARY, "a\n", 0);

        assertThat(spool.usage().lines()).isEqualTo(2);
    }

    @Test
    void theOrdinaryLaneLeavesTheLinkToUrgentReadingsAndIsNeverStopped() {
        IntStream.range(0, 5).forEach(minute -> accept(Lane.ORDINARY, "a\n", minute));
        accept(Lane.EXPRESS, "urgent\n", 0);
        Uplink uplink = uplink("run", null);
        settle(uplink);
        assertThat(sent).hasSize(1);

        Spooled.take(spool, Lane.EXPRESS);
        settle(uplink);

        assertThat(sent).hasSize(5);
    }

    @Test
    void aHeartbeatRidesInABatchOrGoesAloneAndNeverPilesUp() {
        Uplink uplink = uplink(
                "run",
                new Heartbeats(Duration.ofSeconds(30), () -> new Heartbeat(Instant.EPOCH, 30, 0, 1, List.of(), null)));
        uplink.step();
        now += 600_000;
        uplink.step();
        assertThat(sent).extracting(Batch::lines).containsExactly(0);

        accept(Lane.ORDINARY, "a\n", 0);
        settle(uplink);

        assertThat(sent).extracting(Batch::lines).containsExactly(0, 1);
        assertThat(sent).allMatch(batch -> envelope(batch).heartbeat() != null);
    }

    private Uplink uplink(String run, Heartbeats heartbeats) {
        Uplink.Sender sender = batch -> {
            sent.add(batch);
            answers.add(new CompletableFuture<>());
            return answers.getLast();
        };
        Sealer sealer = new Sealer(run, new Device("rpi1", "Pi", "1"), 3);
        return new Uplink(Lane.ORDINARY, spool, sealer, sender, Duration.ofMillis(200), heartbeats, () -> now);
    }

    private void settle(Uplink uplink) {
        uplink.step();
        do {
            now += 200;
        } while (uplink.step() > 0);
    }

    private void accept(Lane lane, String line, int minute) {
        byte[] bytes = line.getBytes(UTF_8);
        Context context = Context.lines("http", ZoneOffset.UTC);
        spool.accept(
                List.of(new Piece(
                        lane,
                        context,
                        Instant.ofEpochSecond(60L * minute),
                        1,
                        1,
                        bytes.length,
                        Compression.compress(bytes))),
                List.of());
    }

    private static Envelope envelope(Batch batch) {
        return Json.readOwn(batch.envelope(), Envelope.class);
    }
}
