package io.sensorline.gateway.i2c.sht4x;

import io.sensorline.gateway.i2c.sensirion.Words;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import java.io.IOException;
import java.util.function.Supplier;

/** An SHT4x, measuring made-up air. Its result can be read once, after the conversion. */
public final class SimulatedSht4x implements SimulatedChip {
    private final Supplier<Air> air;
    private long readyAt = Long.MAX_VALUE;

    public SimulatedSht4x(Supplier<Air> air) {
        this.air = air;
    }

    @Override
    public void write(byte[] transfer, long millis) throws IOException {
        SimulatedChip.acknowledge((transfer[0] & 0xFF) == Sht4x.MEASURE);
        readyAt = millis + 9;
    }

    @Override
    public byte[] read(int length, long millis) throws IOException {
        SimulatedChip.acknowledge(millis >= readyAt);
        readyAt = Long.MAX_VALUE;
        Air now = air.get();
        return Words.reply(Words.word(now.celsius(), -45, 130), Words.word(now.percentHumidity(), -6, 119));
    }
}
