package io.sensorline.gateway.i2c.scd4x;

import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import io.sensorline.gateway.i2c.sensirion.Words;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leaves the chip measuring every five seconds, which its self-calibration counts on, and takes the latest result. */
public final class Scd4x implements Driver {
    static final int WAKE = 0x36F6;
    static final int STOP = 0x3F86;
    static final int RELOAD = 0x3646;
    static final int SERIAL_NUMBER = 0x3682;
    static final int START = 0x21B1;
    static final int IS_READY = 0xE4B8;
    static final int RESULT = 0xEC05;
    static final long PERIOD_MILLIS = 5000;

    private static final int MOST_PPM = 40_000;

    /** When the chip was started or last gave a result, if it is believed to be measuring. */
    private @Nullable Long heardAt;

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        if (heardAt == null) {
            start(chip);
            return List.of();
        }
        try {
            return result(chip, heardAt);
        } catch (IOException e) {
            // At once, so that the next sample finds a result.
            start(chip);
            throw e;
        }
    }

    /** An earlier run may have left it measuring, and it then takes no order but to stop. */
    private void start(Chip chip) throws IOException, InterruptedException {
        heardAt = null;
        Words.offer(chip, WAKE, 30);
        Words.command(chip, STOP, 500);
        Words.command(chip, RELOAD, 30);
        Words.command(chip, SERIAL_NUMBER, 1);
        Words.read(chip, 3);
        Words.command(chip, START, 1);
        heardAt = chip.millis();
    }

    private List<Measurement> result(Chip chip, long since) throws IOException, InterruptedException {
        Words.command(chip, IS_READY, 1);
        if ((Words.read(chip, 1)[0] & 0x7FF) == 0) {
            if (chip.millis() - since > 3 * PERIOD_MILLIS) {
                throw new IOException("it had stopped measuring, and has been started again");
            }
            return List.of();
        }
        Words.command(chip, RESULT, 1);
        int[] words = Words.read(chip, 3);
        if (words[0] == 0 || words[0] > MOST_PPM) {
            throw new IOException("it reported " + words[0] + " ppm, and has been started again");
        }
        heardAt = chip.millis();
        return List.of(
                Measurement.of(Quantity.CO2, words[0], 0),
                Words.temperature(words[1]),
                Words.humidity(words[2], 0, 100));
    }
}
