package io.sensorline.gateway.uplink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.clock.BrokerTime;
import io.sensorline.gateway.clock.GatewayClock;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Loops;
import io.sensorline.service.loop.Runner;
import io.smallrye.reactive.messaging.OutgoingMessageMetadata;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jspecify.annotations.Nullable;

/** Gives each lane its channel, and so its own producer, and starts its loop. */
@Singleton
public final class Uplinks {
    private static final String EXPRESS = "express";
    private static final String ORDINARY = "ordinary";

    private final Map<Lane, Emitter<ProducerRecord<String, byte[]>>> channels;
    private final Map<Lane, Runner> runners = new ConcurrentHashMap<>();
    private final Settings settings;
    private final Device device;
    private final Spool spool;
    private final GatewayClock clock;
    private final BrokerTime brokerTime;
    private final Loops loops;
    private final MeterRegistry meters;

    Uplinks(
            @Channel(EXPRESS) Emitter<ProducerRecord<String, byte[]>> express,
            @Channel(ORDINARY) Emitter<ProducerRecord<String, byte[]>> ordinary,
            Settings settings,
            Device device,
            Spool spool,
            GatewayClock clock,
            BrokerTime brokerTime,
            Loops loops,
            MeterRegistry meters) {
        this.channels = Map.of(Lane.EXPRESS, express, Lane.ORDINARY, ordinary);
        this.settings = settings;
        this.device = device;
        this.spool = spool;
        this.clock = clock;
        this.brokerTime = brokerTime;
        this.loops = loops;
        this.meters = meters;
    }

    public void start(Heartbeats heartbeats) {
        String run = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
        Sealer sealer = new Sealer(run, device, settings.partitions());
        start(Lane.EXPRESS, sealer, Duration.ZERO, null);
        start(Lane.ORDINARY, sealer, settings.gateway().flushInterval(), heartbeats);
        spool.onAccepted(this::wake);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The lane's loop sees failures in the attempt itself.
    private void start(Lane lane, Sealer sealer, Duration gather, @Nullable Heartbeats heartbeats) {
        Counter sent = Counter.builder("sensorline.gateway.batches.sent")
                .description("Batches that the brokers have acknowledged")
                .tag("lane", lane.word())
                .register(meters);
        Gauge.builder("sensorline.spool.oldest.age.seconds", () -> ageSeconds(lane))
                .description("How long ago the oldest input that waits for the brokers arrived")
                .tag("lane", lane.word())
                .register(meters);
        Uplink.Sender sender = batch -> {
            CompletableFuture<Void> attempt = send(batch).thenRun(sent::increment);
            // Both lanes, since the ordinary one may be waiting for the express one.
            attempt.thenRun(() -> runners.values().forEach(Runner::wake));
            return attempt;
        };
        Uplink uplink = new Uplink(lane, spool, sealer, sender, gather, heartbeats, Machine::monotonicMillis);
        runners.put(lane, loops.startAside(lane.word() + "-lane", uplink));
    }

    private long ageSeconds(Lane lane) {
        return spool.oldestArrival(lane)
                .map(arrival ->
                        Math.max(0, Duration.between(arrival, clock.instant()).toSeconds()))
                .orElse(0L);
    }

    private CompletableFuture<Void> send(Batch batch) {
        CompletableFuture<Void> answer = new CompletableFuture<>();
        OutgoingMessageMetadata<RecordMetadata> receipt = new OutgoingMessageMetadata<>();
        long sentAt = Machine.monotonicMillis();
        requireNonNull(channels.get(batch.lane()))
                .send(Message.of(record(batch))
                        .addMetadata(receipt)
                        .withAck(() -> {
                            answer.complete(null);
                            brokerTime.heard(
                                    batch.partition(),
                                    receipt.getResult().timestamp(),
                                    sentAt,
                                    Machine.monotonicMillis());
                            return CompletableFuture.completedFuture(null);
                        })
                        .withNack(failure -> {
                            answer.completeExceptionally(failure);
                            return CompletableFuture.completedFuture(null);
                        }));
        return answer;
    }

    private ProducerRecord<String, byte[]> record(Batch batch) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(
                batch.lane().topic().topicName(), batch.partition(), device.gateway(), batch.compressed());
        record.headers().add(Envelope.HEADER, batch.envelope().getBytes(UTF_8));
        return record;
    }

    private void wake(Lane lane) {
        Runner runner = runners.get(lane);
        if (runner != null) {
            runner.wake();
        }
    }
}
