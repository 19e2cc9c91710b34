package io.sensorline.gateway.i2c.simulated;

import java.nio.ByteBuffer;

/** A chip with 256 byte-wide registers: a write sets the pointer, and reads move it on. */
public abstract class RegisterChip implements SimulatedChip {
    protected final ByteBuffer registers = ByteBuffer.allocate(256);

    private int pointer;

    /** Lets the chip act on a register that has just been written. */
    protected abstract void written(int register);

    /** A register's address alone, or pairs of an address and a value. */
    @Override
    public void write(byte[] transfer, long millis) {
        for (int i = 0; i < transfer.length; i += 2) {
            pointer = transfer[i] & 0xFF;
            if (i + 1 < transfer.length) {
                registers.put(pointer, transfer[i + 1]);
                written(pointer);
            }
        }
    }

    @Override
    public byte[] read(int length, long millis) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = registers.get(pointer++ & 0xFF);
        }
        return bytes;
    }
}
