package io.sensorline.gateway.i2c;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import io.sensorline.gateway.i2c.simulated.SimulatedWires;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Simulated chips to plug in and pull out, some of them behind multiplexers. */
public final class Breadboard {
    private final Map<Spot, SimulatedChip> chips = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> openChannels = new ConcurrentHashMap<>();
    private final Wires wires = new SimulatedWires(this::answering, () -> 0);

    public Bus bus(Integer... multiplexers) {
        return new Bus(() -> wires, Set.of(multiplexers));
    }

    public void plug(int address, SimulatedChip chip) {
        plug(new Spot(address, null, 0), chip);
    }

    public void plug(Spot spot, SimulatedChip chip) {
        chips.put(spot, chip);
    }

    public void unplug(int address) {
        chips.remove(new Spot(address, null, 0));
        openChannels.remove(address);
    }

    public void plugMultiplexer(int address, int open) {
        openChannels.put(address, open);
        plug(address, new SimulatedChip() {
            @Override
            public void write(byte[] transfer, long millis) {
                openChannels.put(address, transfer[transfer.length - 1] & 0xFF);
            }

            @Override
            public byte[] read(int length, long millis) {
                byte[] bytes = new byte[length];
                Arrays.fill(bytes, (byte) openChannels(address));
                return bytes;
            }
        });
    }

    public int openChannels(int multiplexer) {
        return openChannels.getOrDefault(multiplexer, 0);
    }

    private Optional<SimulatedChip> answering(int address) {
        List<Spot> heard = chips.keySet().stream()
                .filter(spot -> spot.address() == address)
                .filter(spot ->
                        spot.multiplexer() == null || ((openChannels(spot.multiplexer()) >> spot.channel()) & 1) == 1)
                .toList();
        assertThat(heard).as("chips that answer at once").hasSizeLessThan(2);
        return heard.stream().findFirst().map(chips::get);
    }
}
