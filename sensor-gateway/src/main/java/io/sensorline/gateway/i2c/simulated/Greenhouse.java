package io.sensorline.gateway.i2c.simulated;

import io.sensorline.gateway.i2c.bme280.SimulatedBme280;
import java.time.InstantSource;
import java.util.function.Supplier;

/** The demo's air: it drifts, and every fifteen seconds it overheats at a sensor whose id ends in 7. */
public final class Greenhouse implements Supplier<SimulatedBme280.Air> {
    private final String sensor;
    private final InstantSource clock;

    public Greenhouse(String sensor, InstantSource clock) {
        this.sensor = sensor;
        this.clock = clock;
    }

    @Override
    public SimulatedBme280.Air get() {
        long second = clock.instant().getEpochSecond();
        double drift = Math.sin(second / 90.0 + sensor.hashCode());
        double heat = sensor.endsWith("7") && second % 15 < 3 ? 27 : 0;
        return new SimulatedBme280.Air(23 + 3 * drift + heat, 58 - 9 * drift - heat, 101_300 + 120 * drift);
    }
}
