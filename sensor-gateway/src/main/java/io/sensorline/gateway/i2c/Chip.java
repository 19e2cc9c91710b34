package io.sensorline.gateway.i2c;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.util.function.IntSupplier;

/** The chip at one address, for one turn on its bus. A transfer is whole, or it throws. */
public final class Chip {
    private final Wires wires;
    private final I2C device;

    public Chip(Wires wires, int address) throws IOException {
        this.wires = wires;
        this.device = wires.device(address);
    }

    static IOException fault(String what, Throwable failure) {
        return new IOException(new Holdup(what, failure).getMessage(), failure);
    }

    public boolean acknowledges() {
        return wires.acknowledges(device);
    }

    public void write(int... values) throws IOException {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) values[i];
        }
        write(bytes);
    }

    public void write(byte[] bytes) throws IOException {
        transfer(bytes.length, () -> device.write(bytes, 0, bytes.length));
    }

    public byte[] read(int length) throws IOException {
        byte[] bytes = new byte[length];
        transfer(length, () -> device.read(bytes, 0, length));
        return bytes;
    }

    public byte[] readRegister(int register, int length) throws IOException {
        return readRegister(new byte[] {(byte) register}, length);
    }

    /** Sends the register and reads, with a repeated start between. */
    public byte[] readRegister(byte[] register, int length) throws IOException {
        byte[] bytes = new byte[length];
        transfer(length, () -> device.readRegister(register, bytes, 0, length));
        return bytes;
    }

    public void pause(long millis) throws InterruptedException {
        wires.pause(millis);
    }

    /** Monotonic. */
    public long millis() {
        return wires.millis();
    }

    private static void transfer(int length, IntSupplier transfer) throws IOException {
        int moved;
        try {
            moved = transfer.getAsInt();
        } catch (Pi4JException e) {
            throw fault("it does not answer", e);
        }
        if (moved != length) {
            throw new IOException("expected a transfer of %d bytes, found %d".formatted(length, moved));
        }
    }
}
