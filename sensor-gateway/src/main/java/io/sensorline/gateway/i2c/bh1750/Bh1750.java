package io.sensorline.gateway.i2c.bh1750;

import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Measures once, to 1 lx. The chip has no status and keeps its last result, so that is cleared first: a conversion that
 * has not ended then reads as 0, and 0 is believed only when a second, longer try agrees.
 */
public final class Bh1750 implements Driver {
    static final int POWER_ON = 0x01;
    static final int CLEAR = 0x07;
    static final int ONE_SHOT = 0x20;
    static final double COUNTS_PER_LUX = 1.2;

    private static final int USUAL_SENSITIVITY = 69;
    /** Takes the range from 54,612 lx to 121,556, which covers full sun. */
    private static final int LEAST_SENSITIVITY = 31;

    private static final int FULL_SCALE = 0xFFFF;
    private static final long LONGEST_MILLIS = 180;

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        int sensitivity = USUAL_SENSITIVITY;
        int counts = measure(chip, sensitivity, LONGEST_MILLIS);
        if (counts == 0) {
            counts = measure(chip, sensitivity, 2 * LONGEST_MILLIS);
        }
        if (counts == FULL_SCALE) {
            sensitivity = LEAST_SENSITIVITY;
            counts = measure(chip, sensitivity, LONGEST_MILLIS);
            if (counts == 0 || counts == FULL_SCALE) {
                throw new IOException("the light is past its range, or it gave all ones");
            }
        }
        return List.of(Measurement.of(Quantity.LIGHT, counts / COUNTS_PER_LUX * USUAL_SENSITIVITY / sensitivity, 0));
    }

    private static int measure(Chip chip, int sensitivity, long millis) throws IOException, InterruptedException {
        // The sensitivity goes in two halves, and each opcode in a transfer of its own.
        for (int opcode :
                new int[] {POWER_ON, CLEAR, 0x40 | (sensitivity >> 5), 0x60 | (sensitivity & 0x1F), ONE_SHOT}) {
            chip.write(opcode);
        }
        chip.pause(millis);
        return ByteBuffer.wrap(chip.read(2)).getChar();
    }
}
