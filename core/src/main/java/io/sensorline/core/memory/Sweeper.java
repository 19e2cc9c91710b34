package io.sensorline.core.memory;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Keeps the heap close to what is in use. The serial collector lets garbage fill the old generation to its limit before it
 * collects there, and the limit must leave room for the worst input. So this collects once that has grown by some slack.
 */
public final class Sweeper {
    /** In megabytes. {@code sensorline-run} sets it on a small machine. */
    private static final String PROPERTY = "heap.slack";

    private static final long PAUSE_MILLIS = 100;

    private final LongSupplier used;
    private final Runnable collect;
    private final long slack;
    private long least = Long.MAX_VALUE;

    Sweeper(LongSupplier used, Runnable collect, long slack) {
        this.used = used;
        this.collect = collect;
        this.slack = slack;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the program ends.
    public static void startIfAsked() {
        Long megabytes = Long.getLong(PROPERTY);
        if (megabytes == null) {
            return;
        }
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().equals("Tenured Gen")) {
                Sweeper sweeper = new Sweeper(() -> pool.getUsage().getUsed(), System::gc, megabytes << 20);
                Executors.newSingleThreadScheduledExecutor(
                                Thread.ofPlatform().name("sweeper").daemon().factory())
                        .scheduleWithFixedDelay(sweeper::step, 0, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    void step() {
        long now = used.getAsLong();
        least = Math.min(least, now);
        if (now - least > slack) {
            collect.run();
            least = used.getAsLong();
        }
    }
}
