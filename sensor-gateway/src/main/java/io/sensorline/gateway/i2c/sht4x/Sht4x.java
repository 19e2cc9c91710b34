package io.sensorline.gateway.i2c.sht4x;

import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import io.sensorline.gateway.i2c.sensirion.Words;
import java.io.IOException;
import java.util.List;

/** Measures once, at high repeatability. */
public final class Sht4x implements Driver {
    static final int MEASURE = 0xFD;
    static final int SERIAL_NUMBER = 0x89;

    /** Throws unless the chip is an SHT4x. */
    public static void identify(Chip chip) throws IOException, InterruptedException {
        ask(chip, SERIAL_NUMBER);
    }

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        int[] words = ask(chip, MEASURE);
        return List.of(Words.temperature(words[0]), Words.humidity(words[1], -6, 119));
    }

    private static int[] ask(Chip chip, int command) throws IOException, InterruptedException {
        chip.write(command);
        chip.pause(10);
        return Words.read(chip, 2);
    }
}
