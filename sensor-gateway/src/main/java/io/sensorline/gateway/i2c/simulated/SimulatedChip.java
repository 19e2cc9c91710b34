package io.sensorline.gateway.i2c.simulated;

import java.io.IOException;

/** A chip as the bus sees it. Each transfer is told the monotonic time, and throws if the chip leaves it unanswered. */
public interface SimulatedChip {
    void write(byte[] transfer, long millis) throws IOException;

    byte[] read(int length, long millis) throws IOException;

    /** Throws what Linux does for a missing acknowledgement, unless the chip is willing. */
    static void acknowledge(boolean willing) throws IOException {
        if (!willing) {
            throw new IOException("Remote I/O error");
        }
    }
}
