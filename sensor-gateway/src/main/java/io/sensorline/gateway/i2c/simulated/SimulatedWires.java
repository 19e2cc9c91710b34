package io.sensorline.gateway.i2c.simulated;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CBase;
import com.pi4j.io.i2c.I2CBus;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.io.i2c.I2CProviderBase;
import io.sensorline.gateway.i2c.Wires;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;

/** Simulated chips behind Pi4J's interface, so that the real drivers run unchanged. A pause only moves its clock on. */
public final class SimulatedWires extends I2CProviderBase implements Wires, I2CBus {
    private final IntFunction<Optional<SimulatedChip>> chips;
    private final LongSupplier clock;
    private long paused;

    /** The function says what is plugged in at an address just now. */
    public SimulatedWires(IntFunction<Optional<SimulatedChip>> chips, LongSupplier clock) {
        super("simulated-i2c");
        this.chips = chips;
        this.clock = clock;
    }

    @Override
    public I2C device(int address) {
        return create(I2C.newConfigBuilder(null).bus(0).device(address).build());
    }

    @Override
    public I2C create(I2CConfig config) {
        return new Device(config);
    }

    @Override
    public boolean acknowledges(I2C device) {
        return chips.apply(device.device()).isPresent();
    }

    @Override
    public void pause(long millis) {
        paused += millis;
    }

    @Override
    public long millis() {
        return clock.getAsLong() + paused;
    }

    @Override
    public void close() {}

    @Override
    public <R> R execute(I2C device, Callable<R> action) {
        try {
            SimulatedChip.acknowledge(acknowledges(device));
            return action.call();
        } catch (Exception e) {
            throw new Pi4JException(e);
        }
    }

    private final class Device extends I2CBase<I2CBus> {
        Device(I2CConfig config) {
            super(SimulatedWires.this, config, SimulatedWires.this);
        }

        @Override
        public int write(byte value) {
            return write(new byte[] {value}, 0, 1);
        }

        @Override
        public int write(byte[] data, int offset, int length) {
            return execute(() -> {
                chips.apply(device()).orElseThrow().write(Arrays.copyOfRange(data, offset, offset + length), millis());
                return length;
            });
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
            ByteBuffer transfer = ByteBuffer.allocate(register.length + length);
            return write(transfer.put(register).put(data, offset, length).array()) - register.length;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            byte[] bytes = execute(() -> chips.apply(device()).orElseThrow().read(length, millis()));
            int count = Math.min(length, bytes.length);
            System.arraycopy(bytes, 0, buffer, offset, count);
            return count;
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
            write(register);
            return read(buffer, offset, length);
        }
    }
}
