package io.sensorline.gateway.i2c.scd4x;

import io.sensorline.gateway.i2c.sensirion.Words;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** An SCD4x, measuring made-up air. While it measures it refuses most commands, as the real one does. */
public final class SimulatedScd4x implements SimulatedChip {
    private static final long IDLE = Long.MAX_VALUE;

    private final Supplier<Air> air;
    private long readyAt = IDLE;
    private byte[] reply = {};

    public SimulatedScd4x(Supplier<Air> air) {
        this.air = air;
    }

    @Override
    public void write(byte[] transfer, long millis) throws IOException {
        int command = ByteBuffer.wrap(transfer).getChar();
        reply = new byte[0];
        switch (command) {
            case Scd4x.STOP -> readyAt = IDLE;
            case Scd4x.IS_READY -> reply = Words.reply(millis >= readyAt ? 0x8006 : 0x8000);
            case Scd4x.RESULT -> measure(millis);
            case Scd4x.RELOAD, Scd4x.SERIAL_NUMBER, Scd4x.START -> {
                SimulatedChip.acknowledge(readyAt == IDLE);
                reply = Words.reply(1, 2, 3);
                readyAt = command == Scd4x.START ? millis + Scd4x.PERIOD_MILLIS : IDLE;
            }
            default -> SimulatedChip.acknowledge(false);
        }
    }

    @Override
    public byte[] read(int length, long millis) throws IOException {
        SimulatedChip.acknowledge(reply.length > 0);
        return reply;
    }

    private void measure(long millis) throws IOException {
        SimulatedChip.acknowledge(millis >= readyAt);
        readyAt = millis + Scd4x.PERIOD_MILLIS - (millis - readyAt) % Scd4x.PERIOD_MILLIS;
        Air now = air.get();
        reply = Words.reply(now.ppm(), Words.word(now.celsius(), -45, 130), Words.word(now.percentHumidity(), 0, 100));
    }
}
