package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.Lane;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One lane's loop: seals pieces, sends the batches, and removes them once they are acknowledged. It never gives a batch
 * up. Few are in flight at once, so while the link is down pieces gather, and later leave in full batches.
 */
public final class Uplink implements Worker {
    /** The lane's way to Kafka. The future completes when the batch is acknowledged, or the attempt fails. */
    public interface Sender {
        CompletableFuture<?> send(Batch batch);
    }

    private static final int IN_FLIGHT = 8;
    private static final int IN_FLIGHT_BYTES = 1 << 20;
    private static final long RETRY_MILLIS = 200;

    private final Lane lane;
    private final Spool spool;
    private final Sealer sealer;
    private final Sender sender;
    private final Filling filling;
    private final Allowance allowance = new Allowance();
    private final @Nullable Heartbeats heartbeats;
    private final LongSupplier clock;
    private final List<Flight> flights = new ArrayList<>();

    /**
     * Takes over the batches of earlier runs.
     *
     * @param gather how long a trickle of pieces waits for more
     * @param clock monotonic milliseconds
     */
    public Uplink(
            Lane lane,
            Spool spool,
            Sealer sealer,
            Sender sender,
            Duration gather,
            @Nullable Heartbeats heartbeats,
            LongSupplier clock) {
        this.lane = lane;
        this.spool = spool;
        this.sealer = sealer;
        this.sender = sender;
        this.filling = new Filling(gather);
        this.heartbeats = heartbeats;
        this.clock = clock;
        spool.batches(lane).forEach(batch -> flights.add(new Flight(batch)));
    }

    @Override
    public int step() {
        spool.checkSound();
        long now = clock.getAsLong();
        int work = removeAcknowledged();
        // Before sealing, which a full disk can stop: sending is what makes room.
        flights.forEach(flight -> flight.sendIfDue(now));
        Optional<Batch> next = hasRoom() ? next(now) : Optional.empty();
        if (next.isPresent()) {
            Flight flight = new Flight(next.get());
            flights.add(flight);
            flight.sendIfDue(now);
            return work + 1;
        }
        for (Flight flight : flights) {
            if (work == 0 && flight.failure != null) {
                throw new Holdup("the brokers have not taken batch " + flight.batch.id(), flight.failure);
            }
        }
        return work;
    }

    @Override
    public long idleMillis() {
        OptionalLong left = filling.millisLeft(clock.getAsLong());
        return left.isPresent() && hasRoom() ? Math.max(1, left.getAsLong()) : Worker.super.idleMillis();
    }

    @Override
    public void stop() {
        removeAcknowledged();
    }

    /** While urgent readings wait, the ordinary lane leaves them the link, but for one batch at a time. */
    private boolean hasRoom() {
        boolean yielding = lane == Lane.ORDINARY && spool.usage(Lane.EXPRESS).lines() > 0;
        int bytes = flights.stream()
                .mapToInt(flight -> flight.batch.compressed().length)
                .sum();
        return flights.size() < (yielding ? 1 : IN_FLIGHT) && bytes < IN_FLIGHT_BYTES;
    }

    private int removeAcknowledged() {
        List<Flight> landed = flights.stream().filter(Flight::isAcknowledged).toList();
        List<Batch> stored = landed.stream()
                .map(flight -> flight.batch)
                .filter(batch -> batch.lines() > 0)
                .toList();
        if (!stored.isEmpty()) {
            spool.remove(stored);
        }
        flights.removeAll(landed);
        if (lane == Lane.ORDINARY) {
            landed.forEach(flight -> allowance.acknowledged(flight.batch, clock.getAsLong() - flight.madeAt));
        }
        return landed.size();
    }

    private Optional<Batch> next(long now) {
        filling.see(spool.usage(lane), now);
        OptionalLong left = filling.millisLeft(now);
        if (left.isEmpty()) {
            // A heartbeat alone is worth no write to the card, and none queues behind another.
            return heartbeats != null && flights.isEmpty() ? heartbeats.alone(now, lane, sealer) : Optional.empty();
        }
        if (left.getAsLong() > 0) {
            return Optional.empty();
        }
        Batch batch = spool.seal(
                lane,
                allowance.bytes(),
                frames -> sealer.seal(frames, heartbeats == null ? null : heartbeats.toRide(now)));
        filling.see(spool.usage(lane), now);
        return Optional.of(batch);
    }

    /** A batch, and the latest attempt to send it. */
    private final class Flight {
        private final Batch batch;
        private final long madeAt = clock.getAsLong();
        private @Nullable CompletableFuture<?> attempt;
        private long attemptedAt;
        private @Nullable Throwable failure;

        Flight(Batch batch) {
            this.batch = batch;
        }

        boolean isAcknowledged() {
            return attempt != null && attempt.isDone() && !attempt.isCompletedExceptionally();
        }

        void sendIfDue(long now) {
            if (attempt != null) {
                if (!attempt.isCompletedExceptionally() || now - attemptedAt < RETRY_MILLIS) {
                    return;
                }
                failure = attempt.handle((_, thrown) -> thrown).join();
            }
            attempt = sender.send(batch);
            attemptedAt = now;
        }
    }
}
