package io.sensorline.gateway.i2c;

import io.sensorline.core.settings.ChipSettings;
import org.jspecify.annotations.Nullable;

/** Where a chip is on its bus: at an address, and perhaps behind a channel of a multiplexer. */
public record Spot(int address, @Nullable Integer multiplexer, int channel) {
    public static Spot of(ChipSettings chip) {
        return new Spot(
                chip.address(), chip.multiplexer().orElse(null), chip.channel().orElse(0));
    }

    String text() {
        String behind = multiplexer == null ? "" : "multiplexer 0x%02x, channel %d, ".formatted(multiplexer, channel);
        return behind + "address 0x%02x".formatted(address);
    }
}
