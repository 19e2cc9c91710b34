package io.sensorline.gateway.i2c;

import com.pi4j.Pi4J;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CProvider;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.settings.ChipSettings;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One chip at one address. It has a Pi4J context of its own, made anew after any fault: Pi4J notes an address as
 * selected even when that failed, and would then write to whichever chip it had selected before.
 *
 * <p>One thread at a time samples; any may ask for its {@link #state()}.
 */
final class Sensor {
    private static final long BLOCKED_MILLIS = 5000;

    private final String id;
    private final ChipSettings settings;
    private final Driver driver;
    private final Supplier<I2CProvider> provider;
    private final LongSupplier clock;
    private com.pi4j.context.@Nullable Context pi4j;
    private @Nullable I2C chip;
    private volatile @Nullable String fault;
    private volatile @Nullable Long samplingSince;

    Sensor(String id, ChipSettings settings, Driver driver, Supplier<I2CProvider> provider, LongSupplier clock) {
        this.id = id;
        this.settings = settings;
        this.driver = driver;
        this.provider = provider;
        this.clock = clock;
    }

    /** Returns nothing if the chip failed, and {@link #state()} then says how. */
    List<Driver.Measurement> sample() throws InterruptedException {
        samplingSince = clock.getAsLong();
        try {
            List<Driver.Measurement> measurements = driver.sample(open());
            fault = null;
            return measurements;
        } catch (IOException | RuntimeException | LinkageError e) {
            fault = new Holdup("/dev/i2c-%d, address 0x%02x".formatted(settings.bus(), settings.address()), e)
                    .getMessage();
            close();
            return List.of();
        } finally {
            samplingSince = null;
        }
    }

    Heartbeat.Chip state() {
        Long since = samplingSince;
        boolean blocked = since != null && clock.getAsLong() - since > BLOCKED_MILLIS;
        String model = settings.chip().name().toLowerCase(Locale.ROOT);
        return new Heartbeat.Chip(id, model, settings.interval().toSeconds(), blocked ? "the bus is blocked" : fault);
    }

    private I2C open() {
        if (chip == null) {
            I2CProvider bus = provider.get();
            pi4j = Pi4J.newContextBuilder()
                    .noAutoDetect()
                    .disableShutdownHook()
                    .add(bus)
                    .build();
            chip = bus.create(I2C.newConfigBuilder(pi4j)
                    .id("chip")
                    .bus(settings.bus())
                    .device(settings.address())
                    .build());
        }
        return chip;
    }

    private void close() {
        chip = null;
        if (pi4j != null) {
            pi4j.shutdown();
            pi4j = null;
        }
    }
}
