package io.sensorline.gateway.i2c.scan;

import io.sensorline.core.intake.BusScan;
import io.sensorline.core.settings.ChipModel;
import io.sensorline.gateway.i2c.Bus;
import io.sensorline.gateway.i2c.Spot;
import io.sensorline.gateway.i2c.Wires;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One scan of a bus, and then of its multiplexers' channels. Each address is a turn of its own, so sampling goes on. */
final class Sweep {
    private static final int FIRST = 0x08;
    private static final int LAST = 0x77;

    private final Bus bus;
    private final Set<Integer> multiplexers;
    private final Map<Spot, String> sampled;
    private final List<BusScan.Found> found = new ArrayList<>();

    /** The multiplexers are any besides those that the bus knows of. */
    Sweep(Bus bus, Collection<Integer> more, Map<Spot, String> sampled) {
        this.bus = bus;
        this.sampled = sampled;
        multiplexers = new TreeSet<>(bus.multiplexers());
        multiplexers.addAll(more);
    }

    BusScan run(String gateway, int number) throws InterruptedException {
        try {
            List<Integer> present = new ArrayList<>();
            Optional<String> absent = findMultiplexers(present);
            sweep(null, 0, multiplexers);
            // What is in front of the multiplexers answers on every channel.
            Set<Integer> inFront = found.stream().map(BusScan.Found::address).collect(Collectors.toSet());
            for (int multiplexer : present) {
                for (int channel = 0; channel < 8; channel++) {
                    sweep(multiplexer, channel, inFront);
                }
            }
            return new BusScan(gateway, number, found, absent.orElse(null));
        } catch (IOException e) {
            return new BusScan(gateway, number, found, e.getMessage());
        }
    }

    /** Leaves each one closed, and says if one is missing. */
    private Optional<String> findMultiplexers(List<Integer> present) throws InterruptedException {
        Optional<String> absent = Optional.empty();
        for (int address : multiplexers) {
            try {
                bus.turn(new Spot(address, address, 0), _ -> present.add(address));
                add(new Spot(address, null, 0), BusScan.Verdict.MULTIPLEXER, List.of());
            } catch (IOException e) {
                absent = Optional.of("at 0x%02x, %s".formatted(address, e.getMessage()));
            }
        }
        return absent;
    }

    private void sweep(@Nullable Integer multiplexer, int channel, Set<Integer> skipped)
            throws IOException, InterruptedException {
        for (int address = FIRST; address <= LAST; address++) {
            if (!skipped.contains(address)) {
                ask(new Spot(address, multiplexer, channel));
            }
        }
    }

    private void ask(Spot spot) throws IOException, InterruptedException {
        if (sampled.containsKey(spot)) {
            add(spot, BusScan.Verdict.SAMPLED, List.of());
            return;
        }
        try {
            bus.turn(spot, chip -> Probe.at(spot.address(), chip))
                    .ifPresent(answer -> add(spot, answer.verdict(), answer.chips()));
        } catch (Wires.Claimed e) {
            add(spot, BusScan.Verdict.CLAIMED, List.of());
        }
    }

    private void add(Spot spot, BusScan.Verdict verdict, List<ChipModel> chips) {
        List<String> names = chips.stream().map(ChipModel::word).toList();
        found.add(new BusScan.Found(
                spot.address(), spot.multiplexer(), spot.channel(), verdict, names, sampled.get(spot)));
    }
}
