package io.sensorline.gateway.i2c.scan;

import io.sensorline.core.intake.ScanOrder;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.i2c.Bus;
import io.sensorline.gateway.i2c.LinuxWires;
import io.sensorline.service.Machine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A scan with no gateway running. The command starts it from the gateway's jars, so that it needs no Pi4J itself. */
public final class Standalone {
    private Standalone() {}

    /** Takes the bus and any multiplexers, and prints a {@link BusScan}. */
    public static void main(String[] arguments) throws InterruptedException {
        ScanOrder order = ScanOrder.of(arguments[0], List.of(arguments).subList(1, arguments.length));
        Bus bus = new Bus(() -> new LinuxWires(order.bus()), Set.of());
        System.out.writeBytes(
                Json.write(new Sweep(bus, order.multiplexers(), Map.of()).run(Machine.name(), order.bus())));
        System.out.flush();
    }
}
