package io.sensorline.gateway.i2c;

import static java.util.Objects.requireNonNullElse;

import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProvider;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduler;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.ChipSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.i2c.bme280.Bme280;
import io.sensorline.gateway.i2c.bme280.SimulatedBme280;
import io.sensorline.gateway.i2c.simulated.Greenhouse;
import io.sensorline.gateway.i2c.simulated.SimulatedBus;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Holdup;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Samples each sensor on the scheduler, and hands its readings to the intake as lines, like any other input. */
@Singleton
public final class Sampler {
    private static final Logger LOG = LoggerFactory.getLogger(Sampler.class);

    private final List<Sensor> sensors = new CopyOnWriteArrayList<>();
    private final Settings settings;
    private final Scheduler scheduler;
    private final Intake intake;
    private final MeterRegistry meters;

    Sampler(Settings settings, Scheduler scheduler, Intake intake, MeterRegistry meters) {
        this.settings = settings;
        this.scheduler = scheduler;
        this.intake = intake;
        this.meters = meters;
    }

    public void start() {
        new TreeMap<>(settings.gateway().sensors()).forEach(this::schedule);
    }

    public List<Heartbeat.Chip> states() {
        return sensors.stream().map(Sensor::state).toList();
    }

    private void schedule(String id, ChipSettings chip) {
        Driver driver =
                switch (chip.chip()) {
                    case BME280 -> new Bme280();
                };
        Supplier<I2CProvider> bus = chip.simulated()
                ? () -> new SimulatedBus(new SimulatedBme280(new Greenhouse(id, InstantSource.system())))
                : LinuxFsI2CProvider::newInstance;
        Sensor sensor = new Sensor(id, chip, driver, bus, Machine::monotonicMillis);
        sensors.add(sensor);
        Context context = Context.lines(chip.simulated() ? Context.SIMULATED : "i2c", intake.zone());
        Counter faults = Counter.builder("sensorline.gateway.samples.failed")
                .description("Samples that gave no reading, for a fault of the chip or a full spool")
                .tag("sensor", id)
                .register(meters);
        scheduler
                .newJob("sensor-" + sensors.size())
                .setInterval(chip.interval().toString())
                .setConcurrentExecution(Scheduled.ConcurrentExecution.SKIP)
                .setTask(execution -> {
                    if (!sample(id, sensor, context)) {
                        faults.increment();
                    }
                })
                .schedule();
    }

    private boolean sample(String id, Sensor sensor, Context context) {
        String before = sensor.state().fault();
        EventTime time = EventTime.toTheSecond(Instant.now());
        LineWriter lines = new LineWriter(context.zone());
        try {
            sensor.sample()
                    .forEach(value -> lines.write(
                            new Reading(id, time, value.metric(), value.value().toPlainString())));
            String fault = sensor.state().fault();
            if (!Objects.equals(before, fault)) {
                LOG.warn("sensor {}: {}", id, requireNonNullElse(fault, "gives readings again"));
            }
            if (fault == null) {
                intake.accept(intake.screen(lines.take(), context, true, "").pieces(), List.of());
            }
            return fault == null;
        } catch (Holdup e) {
            LOG.warn("sensor {}: a sample could not be kept: {}", id, e.getMessage());
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
