package io.sensorline.gateway.i2c;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.ChipMetricSettings;
import io.sensorline.core.settings.ChipModel;
import io.sensorline.core.settings.ChipSettings;
import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.bh1750.Bh1750;
import io.sensorline.gateway.i2c.bme280.Bme280;
import io.sensorline.gateway.i2c.generic.Generic;
import io.sensorline.gateway.i2c.lm75.Lm75;
import io.sensorline.gateway.i2c.scd4x.Scd4x;
import io.sensorline.gateway.i2c.sht3x.Sht3x;
import io.sensorline.gateway.i2c.sht4x.Sht4x;
import io.sensorline.gateway.i2c.tmp102.Tmp102;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One chip, as its settings describe it. Its {@link Round} calls it from one thread at a time; any may ask its state. */
final class Sensor {
    private static final BigDecimal SATURATED = new BigDecimal("100.00");

    private final String id;
    private final ChipSettings settings;
    private final Map<String, String> names;
    private final Driver driver;
    private final Bus bus;
    private final Counter failures;
    private volatile @Nullable String fault;
    private long tick = Long.MIN_VALUE;

    Sensor(String id, ChipSettings settings, Bus bus, MeterRegistry meters) {
        this.id = id;
        this.settings = settings;
        this.names = settings.metricNames();
        this.bus = bus;
        driver = switch (settings.chip()) {
            case BME280, BMP280 -> new Bme280();
            case SHT3X -> new Sht3x();
            case SHT4X -> new Sht4x();
            case BH1750 -> new Bh1750();
            case SCD4X -> new Scd4x();
            case LM75 -> new Lm75(9);
            case LM75B -> new Lm75(11);
            case TMP102 -> new Tmp102();
            case GENERIC -> new Generic(settings.metrics());
        };
        failures = Counter.builder("sensorline.gateway.samples.failed")
                .description("Samples that gave no reading, for a fault of the chip or a full spool")
                .tag("sensor", id)
                .register(meters);
        Gauge.builder("sensorline.gateway.chip.working", () -> fault == null ? 1 : 0)
                .description("1 unless the sensor's latest sample failed")
                .tags("sensor", id, "chip", settings.chip().word())
                .register(meters);
    }

    /** True once for each tick. Ticks are counted from the epoch, so sensors share them, and follow any jump of the clock. */
    boolean takeTick(Instant now) {
        long before = tick;
        tick = Math.floorDiv(now.getEpochSecond(), settings.interval().toSeconds());
        return tick != before;
    }

    /** Returns nothing if the chip failed, or has no new result. */
    List<Reading> sample(EventTime time) throws InterruptedException {
        try {
            return bus.turn(Spot.of(settings), driver::sample).stream()
                    .filter(measurement -> names.containsKey(measurement.key()))
                    .map(measurement -> new Reading(
                            id,
                            time,
                            requireNonNull(names.get(measurement.key())),
                            corrected(measurement).toPlainString()))
                    .toList();
        } catch (IOException | RuntimeException e) {
            failed(e instanceof IOException ? String.valueOf(e.getMessage()) : e.toString());
            return List.of();
        }
    }

    void worked() {
        fault = null;
    }

    void failed(String why) {
        failures.increment();
        blame(why);
    }

    /** Shows a fault that has cost no sample yet. */
    void blame(String why) {
        fault = "/dev/i2c-%d, %s: %s"
                .formatted(settings.bus(), Spot.of(settings).text(), why);
    }

    Heartbeat.Chip state() {
        return new Heartbeat.Chip(
                id, settings.chip().word(), settings.interval().toSeconds(), fault);
    }

    private BigDecimal corrected(Driver.Measurement measurement) {
        ChipMetricSettings metric = settings.metrics().get(measurement.key());
        if (metric == null || metric.offset().isEmpty()) {
            return measurement.value();
        }
        BigDecimal value = measurement.value().add(metric.offset().get());
        boolean percentage =
                settings.chip() != ChipModel.GENERIC && measurement.key().equals(Quantity.HUMIDITY.key());
        return percentage ? value.max(BigDecimal.ZERO).min(SATURATED) : value;
    }
}
