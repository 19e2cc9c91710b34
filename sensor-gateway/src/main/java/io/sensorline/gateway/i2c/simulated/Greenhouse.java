package io.sensorline.gateway.i2c.simulated;

import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The demo's story, as one sensor lives it. The air drifts. At a sensor whose id ends in 7 it overheats every twenty
 * seconds, and a sensor whose id ends in 9 is unplugged for most of every two minutes.
 */
public final class Greenhouse implements Supplier<Air> {
    private final String sensor;
    private final LongSupplier clock;
    private final long began;

    /** The clock gives monotonic milliseconds. */
    public Greenhouse(String sensor, LongSupplier clock) {
        this.sensor = sensor;
        this.clock = clock;
        this.began = clock.getAsLong();
    }

    @Override
    public Air get() {
        double drift = Math.sin(second() / 90.0 + sensor.hashCode());
        double heat = sensor.endsWith("7") && second() % 20 >= 16 ? 27 : 0;
        return new Air(23 + 3 * drift + heat, 58 - 9 * drift - heat, 101_300 + 120 * drift, 18_000 + 9000 * drift, (int)
                (620 - 150 * drift));
    }

    public boolean isPlugged() {
        return !sensor.endsWith("9") || second() % 120 < 12 || second() % 120 >= 90;
    }

    private long second() {
        return (clock.getAsLong() - began) / 1000;
    }
}
