package io.sensorline.gateway.i2c.tca9548a;

import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Wires;
import java.io.IOException;

/** The multiplexer has one register, with a bit for each channel that is open. */
public final class Tca9548a {
    private Tca9548a() {}

    /** Opens this channel and no other. */
    public static void open(Wires wires, int address, int channel) throws IOException {
        int found;
        try {
            Chip chip = new Chip(wires, address);
            chip.write(1 << channel);
            found = chip.read(1)[0] & 0xFF;
        } catch (IOException e) {
            throw new IOException("the multiplexer: " + e.getMessage(), e);
        }
        if (found != 1 << channel) {
            throw new IOException(
                    "the multiplexer: expected channels 0x%02x, found 0x%02x".formatted(1 << channel, found));
        }
    }

    public static void close(Wires wires, int address) {
        try {
            new Chip(wires, address).write(0);
        } catch (IOException unplugged) {
            // Then so are its chips, and the rest of the bus goes on.
        }
    }
}
