package io.sensorline.gateway.i2c;

import io.sensorline.gateway.i2c.tca9548a.Tca9548a;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One bus, on which the sampler and a scan take turns. Any thread may call it. */
public final class Bus {
    /** What is done with a chip in one turn. */
    public interface Work<T> {
        T with(Chip chip) throws IOException, InterruptedException;
    }

    /** Longer than any turn on a bus that works. */
    static final long BLOCKED_MILLIS = 10_000;

    static final String BLOCKED = "the bus is blocked";

    private final Wires.Opener opener;
    private final Set<Integer> multiplexers;
    private final Lock lock = new ReentrantLock(true);

    public Bus(Wires.Opener opener, Set<Integer> multiplexers) {
        this.opener = opener;
        this.multiplexers = multiplexers;
    }

    /** The addresses of those that are known to be on it. */
    public Set<Integer> multiplexers() {
        return multiplexers;
    }

    public <T> T turn(Spot spot, Work<T> work) throws IOException, InterruptedException {
        if (!lock.tryLock(BLOCKED_MILLIS, TimeUnit.MILLISECONDS)) {
            throw new IOException(BLOCKED);
        }
        try (Wires wires = opener.open()) {
            // A channel that a crash left open would let a chip with the same address answer too.
            multiplexers.forEach(address -> Tca9548a.close(wires, address));
            Integer multiplexer = spot.multiplexer();
            try {
                if (multiplexer != null) {
                    Tca9548a.open(wires, multiplexer, spot.channel());
                }
                return work.with(new Chip(wires, spot.address()));
            } finally {
                if (multiplexer != null) {
                    Tca9548a.close(wires, multiplexer);
                }
            }
        } finally {
            lock.unlock();
        }
    }
}
