package io.sensorline.gateway.i2c;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.scheduler.Scheduled;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.clock.GatewayClock;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/**
 * Samples the sensors on the clock's ticks, and hands their readings to the intake as lines, like any other input.
 *
 * <p>The scheduler fires as each second begins. It stops for as long as the clock has been set back, so this is a loop
 * as well, which takes the ticks that it misses, and whose holdup says which sensors have a fault.
 */
@Singleton
public final class Sampler implements Worker {
    private final List<Sensor> sensors = new ArrayList<>();
    private final List<Round> rounds = new ArrayList<>();
    private final GatewayClock clock;
    private final Intake intake;

    Sampler(Settings settings, Buses buses, GatewayClock clock, Intake intake, MeterRegistry meters) {
        this.clock = clock;
        this.intake = intake;
        Map<String, List<Sensor>> byBus = new TreeMap<>();
        new TreeMap<>(settings.gateway().sensors()).forEach((id, chip) -> {
            Sensor sensor = new Sensor(id, chip, buses.of(id, chip), meters);
            sensors.add(sensor);
            byBus.computeIfAbsent(chip.simulated() ? Context.SIMULATED : "i2c-" + chip.bus(), _ -> new ArrayList<>())
                    .add(sensor);
        });
        byBus.forEach((bus, onBus) -> rounds.add(round(bus, onBus)));
    }

    public List<Heartbeat.Chip> states() {
        return sensors.stream().map(Sensor::state).toList();
    }

    @Override
    public int step() {
        tick();
        String faults = states().stream()
                .filter(state -> state.fault() != null)
                .map(state -> "sensor " + state.sensor() + " at " + state.fault())
                .collect(Collectors.joining("; "));
        if (!faults.isEmpty()) {
            throw new Holdup(faults);
        }
        return 0;
    }

    @Scheduled(every = "1s")
    synchronized void tick() {
        Moment now = clock.now();
        rounds.forEach(round -> round.tick(now));
    }

    private Round round(String bus, List<Sensor> onBus) {
        Context context = Context.lines(bus.equals(Context.SIMULATED) ? bus : "i2c", intake.zone());
        ExecutorService thread = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name(bus).daemon().factory());
        return new Round(onBus, thread, Machine::monotonicMillis, (tick, readings) -> {
            LineWriter lines = new LineWriter(context.zone());
            readings.forEach(lines::write);
            intake.accept(
                    tick.guard(intake.screen(lines.take(), context, true, "").pieces()), List.of());
        });
    }
}
