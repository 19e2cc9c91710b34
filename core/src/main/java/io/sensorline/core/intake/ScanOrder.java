package io.sensorline.core.intake;

import java.util.List;

/** What to scan: a bus, and the channels of these multiplexers on it. */
public record ScanOrder(int bus, List<Integer> multiplexers) {
    /** Throws {@link IllegalArgumentException}, which names the part that is wrong. */
    public static ScanOrder of(String bus, List<String> multiplexers) {
        if (!bus.matches("\\d{1,3}")) {
            throw new IllegalArgumentException("bus: expected a number, such as 1 for /dev/i2c-1");
        }
        if (!multiplexers.stream().allMatch(address -> address.matches("0[xX]7[0-7]"))) {
            throw new IllegalArgumentException("multiplexer: expected an address from 0x70 to 0x77");
        }
        return new ScanOrder(
                Integer.parseInt(bus),
                multiplexers.stream().map(Integer::decode).toList());
    }
}
