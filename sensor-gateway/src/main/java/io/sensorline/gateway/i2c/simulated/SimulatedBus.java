package io.sensorline.gateway.i2c.simulated;

import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CBase;
import com.pi4j.io.i2c.I2CBus;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.io.i2c.I2CProviderBase;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** A Pi4J provider with one simulated chip on it, so that the real driver runs unchanged. */
public final class SimulatedBus extends I2CProviderBase implements I2CBus {
    private final RegisterChip chip;

    public SimulatedBus(RegisterChip chip) {
        super("simulated-i2c");
        this.chip = chip;
    }

    @Override
    public I2C create(I2CConfig config) {
        return new Device(this, config);
    }

    @Override
    public <R> R execute(I2C device, Callable<R> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private final class Device extends I2CBase<I2CBus> {
        Device(I2CProvider provider, I2CConfig config) {
            super(provider, config, SimulatedBus.this);
        }

        @Override
        public int write(byte value) {
            return write(new byte[] {value}, 0, 1);
        }

        @Override
        public int write(byte[] data, int offset, int length) {
            chip.write(Arrays.copyOfRange(data, offset, offset + length));
            return length;
        }

        @Override
        public int writeRegister(int register, byte value) {
            return writeRegister(register, new byte[] {value}, 0, 1);
        }

        @Override
        public int writeRegister(int register, byte[] data, int offset, int length) {
            return writeRegister(new byte[] {(byte) register}, data, offset, length);
        }

        @Override
        public int writeRegister(byte[] register, byte[] data, int offset, int length) {
            chip.write(ByteBuffer.allocate(register.length + length)
                    .put(register)
                    .put(data, offset, length)
                    .array());
            return length;
        }

        @Override
        public int read() {
            return chip.read() & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            for (int i = 0; i < length; i++) {
                buffer[offset + i] = chip.read();
            }
            return length;
        }

        @Override
        public int readRegister(int register) {
            write((byte) register);
            return read();
        }

        @Override
        public int readRegister(int register, byte[] buffer, int offset, int length) {
            return readRegister(new byte[] {(byte) register}, buffer, offset, length);
        }

        @Override
        public int readRegister(byte[] register, byte[] buffer, int offset, int length) {
            chip.write(register);
            return read(buffer, offset, length);
        }
    }
}
