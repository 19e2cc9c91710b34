package io.sensorline.gateway.i2c.lm75;

import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The chip converts all the time. It has no id, so its other registers must look like an LM75's. */
public final class Lm75 implements Driver {
    private static final int TEMPERATURE = 0;
    private static final int CONFIGURATION = 1;
    private static final int LOW_LIMIT = 2;
    private static final int HIGH_LIMIT = 3;
    private static final int SHUT_DOWN = 0x01;
    private static final int RESERVED = 0xE0;

    private final int bits;

    /** It resolves 9 bits, or 11 on NXP's chips. Those below may hold anything. */
    public Lm75(int bits) {
        this.bits = bits;
    }

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        int configuration = configuration(chip);
        if ((configuration & SHUT_DOWN) != 0) {
            chip.write(CONFIGURATION, configuration & ~SHUT_DOWN);
            chip.pause(300);
        }
        // It may have been plugged in a moment ago, and its first reading is then wrong.
        word(chip, TEMPERATURE);
        chip.pause(110);
        double celsius = (word(chip, TEMPERATURE) & (-1 << (16 - bits))) / 256.0;
        // A chip that is pulled out in mid-read gives ones, which would pass for a light frost.
        configuration(chip);
        if (celsius < -55) {
            throw new IOException("it gave a temperature below its range");
        }
        return List.of(Measurement.of(Quantity.TEMPERATURE, celsius, bits - 8));
    }

    /** Throws unless the chip looks like an LM75. Converters such as the ADS1115 share its addresses. */
    private static int configuration(Chip chip) throws IOException {
        int configuration = chip.readRegister(CONFIGURATION, 1)[0] & 0xFF;
        if ((configuration & RESERVED) != 0 || word(chip, LOW_LIMIT) >= word(chip, HIGH_LIMIT)) {
            throw new IOException("its registers are not an LM75's"
                    + ((configuration & RESERVED) == 0x60 ? ". It may be a tmp102" : ""));
        }
        return configuration;
    }

    private static short word(Chip chip, int register) throws IOException {
        return ByteBuffer.wrap(chip.readRegister(register, 2)).getShort();
    }
}
