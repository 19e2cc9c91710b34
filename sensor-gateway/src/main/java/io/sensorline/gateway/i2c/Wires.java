package io.sensorline.gateway.i2c;

import com.pi4j.io.i2c.I2C;
import java.io.Closeable;
import java.io.IOException;

/** A bus, opened for one turn, and the time that passes on it. */
public interface Wires extends Closeable {
    /** Opens a bus, which nothing else then uses until it is closed. */
    interface Opener {
        Wires open() throws IOException;
    }

    /** The address is a kernel driver's, such as a battery clock's. */
    final class Claimed extends IOException {
        Claimed(Throwable refusal) {
            super("a kernel driver has the address", refusal);
        }
    }

    /** Says nothing on the bus. */
    I2C device(int address) throws Claimed;

    /** Sends the device's address and nothing else. */
    boolean acknowledges(I2C device);

    void pause(long millis) throws InterruptedException;

    /** Monotonic. */
    long millis();
}
