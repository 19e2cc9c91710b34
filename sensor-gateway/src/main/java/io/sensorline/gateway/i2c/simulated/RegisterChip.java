package io.sensorline.gateway.i2c.simulated;

import java.nio.ByteBuffer;

/** A chip with 256 byte-wide registers, as the bus sees it: a write sets the pointer, and reads move it on. */
public abstract class RegisterChip {
    protected final ByteBuffer registers = ByteBuffer.allocate(256);

    private int pointer;

    /** Lets the chip act on a register that has just been written. */
    protected abstract void written(int register);

    /** A register's address alone, or pairs of an address and a value. */
    public void write(byte[] transfer) {
        for (int i = 0; i < transfer.length; i += 2) {
            pointer = transfer[i] & 0xFF;
            if (i + 1 < transfer.length) {
                registers.put(pointer, transfer[i + 1]);
                written(pointer);
            }
        }
    }

    public byte read() {
        return registers.get(pointer++ & 0xFF);
    }
}
