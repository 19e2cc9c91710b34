package io.sensorline.gateway.i2c.tmp102;

import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The chip converts all the time. It has no id, so its configuration must look like a TMP102's. */
public final class Tmp102 implements Driver {
    private static final int TEMPERATURE = 0;
    private static final int CONFIGURATION = 1;
    /** The bits of the configuration that cannot be written, and what they hold. */
    private static final int FIXED = 0x600F;

    private static final int FIXED_VALUE = 0x6000;
    private static final int SHUT_DOWN = 0x0100;
    /** In a temperature: it has 13 bits, not 12. The two bits above this one are always zero. */
    private static final int EXTENDED = 0x01;

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        int configuration = word(chip, CONFIGURATION);
        if ((configuration & FIXED) != FIXED_VALUE) {
            throw new IOException("its registers are not a TMP102's");
        }
        if ((configuration & SHUT_DOWN) != 0) {
            chip.write(CONFIGURATION, (configuration & ~SHUT_DOWN) >> 8, configuration);
        }
        // It may have been plugged in a moment ago, and reads 0 °C until its first conversion ends.
        chip.pause(40);
        int word = word(chip, TEMPERATURE);
        double celsius = (word & EXTENDED) == 0 ? word / 256.0 : (word & ~EXTENDED) / 128.0;
        if ((word & 0x06) != 0 || celsius < -55 || celsius > 150) {
            throw new IOException("it gave no temperature that a TMP102 can");
        }
        return List.of(Measurement.of(Quantity.TEMPERATURE, celsius, 4));
    }

    private static short word(Chip chip, int register) throws IOException {
        return ByteBuffer.wrap(chip.readRegister(register, 2)).getShort();
    }
}
