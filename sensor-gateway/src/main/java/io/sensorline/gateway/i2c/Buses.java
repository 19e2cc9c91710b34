package io.sensorline.gateway.i2c;

import io.sensorline.core.settings.ChipSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.i2c.bh1750.SimulatedBh1750;
import io.sensorline.gateway.i2c.bme280.SimulatedBme280;
import io.sensorline.gateway.i2c.scd4x.SimulatedScd4x;
import io.sensorline.gateway.i2c.sht4x.SimulatedSht4x;
import io.sensorline.gateway.i2c.simulated.Greenhouse;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import io.sensorline.gateway.i2c.simulated.SimulatedWires;
import io.sensorline.service.Machine;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The machine's buses, each with the multiplexers that the settings put on it. */
@Singleton
public final class Buses {
    private final Map<Integer, Bus> buses = new ConcurrentHashMap<>();
    private final Map<String, ChipSettings> sensors;

    Buses(Settings settings) {
        sensors = settings.gateway().sensors();
    }

    public Bus bus(int number) {
        return buses.computeIfAbsent(
                number,
                _ -> new Bus(
                        () -> new LinuxWires(number),
                        sensorsOn(number).keySet().stream()
                                .flatMap(spot -> Stream.ofNullable(spot.multiplexer()))
                                .collect(Collectors.toSet())));
    }

    /** The id of each. */
    public Map<Spot, String> sensorsOn(int number) {
        return sensors.entrySet().stream()
                .filter(sensor ->
                        sensor.getValue().bus() == number && !sensor.getValue().simulated())
                .collect(Collectors.toMap(sensor -> Spot.of(sensor.getValue()), Map.Entry::getKey));
    }

    /** A simulated chip has a bus to itself. */
    Bus of(String id, ChipSettings sensor) {
        if (!sensor.simulated()) {
            return bus(sensor.bus());
        }
        Greenhouse air = new Greenhouse(id, Machine::monotonicMillis);
        SimulatedChip chip = switch (sensor.chip()) {
            case SHT4X -> new SimulatedSht4x(air);
            case BH1750 -> new SimulatedBh1750(air, 120);
            case SCD4X -> new SimulatedScd4x(air);
            default -> new SimulatedBme280(air);
        };
        Wires wires = new SimulatedWires(_ -> Optional.of(chip).filter(_ -> air.isPlugged()), Machine::monotonicMillis);
        return new Bus(() -> wires, Set.of());
    }
}
