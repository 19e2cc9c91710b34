package io.sensorline.campaign.rig;

import org.jspecify.annotations.Nullable;

/** Repeats a step on a thread of its own. A step that throws ends it, and {@link #check} then says why. */
public final class Repeater implements AutoCloseable {
    private final Thread thread;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;

    public Repeater(String name, Runnable step) {
        thread = new Thread(
                () -> {
                    while (!closed) {
                        step.run();
                    }
                },
                name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((_, cause) -> failure = cause);
        thread.start();
    }

    public void check() {
        if (failure != null) {
            throw new IllegalStateException("the campaign's thread " + thread.getName() + " failed", failure);
        }
    }

    /** Waits for the step in hand. */
    @Override
    public void close() {
        closed = true;
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        }
        check();
    }
}
