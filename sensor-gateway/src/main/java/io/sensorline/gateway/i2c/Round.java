package io.sensorline.gateway.i2c;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.gateway.clock.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Samples the sensors of one bus that are due, one after another, and hands over their readings together. It does so
 * on a thread of its own, so a bus that blocks holds up nothing else.
 */
final class Round {
    private final List<Sensor> sensors;
    private final Executor thread;
    private final LongSupplier uptime;
    private final BiConsumer<Moment, List<Reading>> output;
    /** When the sample in hand began. */
    private volatile @Nullable Long busySince;

    private boolean tried;

    /** The output throws if it cannot keep the readings. */
    Round(List<Sensor> sensors, Executor thread, LongSupplier uptime, BiConsumer<Moment, List<Reading>> output) {
        this.sensors = sensors;
        this.thread = thread;
        this.uptime = uptime;
        this.output = output;
    }

    /** Never waits, and may be called more often than ticks come. One thread at a time calls it. */
    void tick(Moment now) {
        if (isBlocked()) {
            sensors.forEach(sensor -> sensor.blame(Bus.BLOCKED));
            due(now).forEach(sensor -> sensor.failed(Bus.BLOCKED));
        } else if (busySince == null) {
            List<Sensor> due = due(now);
            // The first round falls on no tick. It only starts the chips, and shows at once which are missing.
            boolean kept = tried;
            tried = true;
            if (!due.isEmpty()) {
                busySince = uptime.getAsLong();
                thread.execute(() -> run(due, now.toTheSecond(), kept));
            }
        }
    }

    private List<Sensor> due(Moment now) {
        return sensors.stream().filter(sensor -> sensor.takeTick(now.time())).toList();
    }

    private boolean isBlocked() {
        Long since = busySince;
        return since != null && uptime.getAsLong() - since > Bus.BLOCKED_MILLIS;
    }

    private void run(List<Sensor> due, Moment tick, boolean kept) {
        List<Sensor> heard = new ArrayList<>();
        List<Reading> readings = new ArrayList<>();
        try {
            for (Sensor sensor : due) {
                busySince = uptime.getAsLong();
                List<Reading> sample = sensor.sample(EventTime.toTheSecond(tick.time()));
                if (isBlocked()) {
                    // What is measured from here on is too late to have the tick's time.
                    break;
                }
                if (!sample.isEmpty()) {
                    heard.add(sensor);
                    readings.addAll(sample);
                }
            }
            if (kept && !readings.isEmpty()) {
                output.accept(tick, readings);
            }
            heard.forEach(Sensor::worked);
        } catch (RuntimeException e) {
            heard.forEach(sensor -> sensor.failed("its readings could not be kept: " + e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            busySince = null;
        }
    }
}
