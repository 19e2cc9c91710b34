package io.sensorline.router;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.sensorline.core.batch.Lane;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** The histogram of how long a lane's batches take from their gateway's door until their readings can be read. */
final class Delay {
    /** From a healthy express lane to a robot that was away for a day. The alert rules name some of them. */
    private static final Duration[] BOUNDS = LongStream.of(
                    10, 25, 50, 100, 250, 500, 1000, 2000, 5000, 15_000, 60_000, 300_000, 3_600_000, 86_400_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Timer timer;

    Delay(Lane lane, MeterRegistry meters) {
        timer = Timer.builder("sensorline.delay")
                .description(
                        "From a batch's arrival at its gateway to the priority topic (express) or the readings topic")
                .tag("lane", lane.word())
                .serviceLevelObjectives(BOUNDS)
                .register(meters);
    }

    /** Notes batches that are through now. One from a gateway whose clock is ahead counts as no delay. */
    void since(List<Instant> arrivals) {
        long now = System.currentTimeMillis();
        for (Instant arrival : arrivals) {
            // In seconds first: a forged arrival may lie beyond what milliseconds can hold.
            double millis = now - (arrival.getEpochSecond() * 1e3 + arrival.getNano() / 1e6);
            timer.record((long) Math.max(0, millis), TimeUnit.MILLISECONDS);
        }
    }
}
