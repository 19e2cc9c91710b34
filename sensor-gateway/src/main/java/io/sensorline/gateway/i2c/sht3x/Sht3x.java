package io.sensorline.gateway.i2c.sht3x;

import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import io.sensorline.gateway.i2c.sensirion.Words;
import java.io.IOException;
import java.util.List;

/** Measures once, at high repeatability and without clock stretching, which a Pi gets wrong. */
public final class Sht3x implements Driver {
    private static final int END_PERIODIC = 0x3093;
    private static final int STATUS = 0xF32D;
    private static final int RESET = 0x30A2;
    private static final int MEASURE = 0x2400;
    private static final int HEATER = 1 << 13;

    /** Throws unless the chip is an SHT3x. */
    public static int status(Chip chip) throws IOException, InterruptedException {
        Words.command(chip, STATUS, 1);
        return Words.read(chip, 1)[0];
    }

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        Words.offer(chip, END_PERIODIC, 1);
        // First, since an SHT4x has the same address, and takes the start of MEASURE as an order to heat itself.
        if ((status(chip) & HEATER) != 0) {
            chip.pause(1);
            Words.command(chip, RESET, 2);
            throw new IOException("its heater was on, and has been turned off");
        }
        chip.pause(1);
        Words.command(chip, MEASURE, 16);
        int[] words = Words.read(chip, 2);
        return List.of(Words.temperature(words[0]), Words.humidity(words[1], 0, 100));
    }
}
