package io.sensorline.gateway.i2c.bh1750;

import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** A BH1750 at its usual sensitivity, in made-up light. Until a conversion ends it gives what it held before. */
public final class SimulatedBh1750 implements SimulatedChip {
    private final Supplier<Air> air;
    private final long conversionMillis;
    private long readyAt = Long.MAX_VALUE;
    private char result;

    public SimulatedBh1750(Supplier<Air> air, long conversionMillis) {
        this.air = air;
        this.conversionMillis = conversionMillis;
    }

    @Override
    public void write(byte[] transfer, long millis) {
        if (transfer[0] == Bh1750.CLEAR) {
            result = 0;
        } else if (transfer[0] == Bh1750.ONE_SHOT) {
            readyAt = millis + conversionMillis;
        }
    }

    @Override
    public byte[] read(int length, long millis) {
        if (millis >= readyAt) {
            result = (char) Math.round(air.get().lux() * Bh1750.COUNTS_PER_LUX);
            readyAt = Long.MAX_VALUE;
        }
        return ByteBuffer.allocate(2).putChar(result).array();
    }
}
