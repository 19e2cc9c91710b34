package io.sensorline.cli.bench.load;

import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.rig.Until;
import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Numbered readings at a steady rate. Each one's delay counts from when it was due, not from when it was sent, so that
 * a stall shows in every reading that it held up.
 */
public final class Schedule {
    /** No two schedules share a number, so that a latecomer is not taken for another's. */
    private static final AtomicLong NUMBERS = new AtomicLong(new Random().nextLong(1_000_000_000L));

    private static final long TICK_NANOS = 1_000_000;

    /** Sends the readings of these places in the schedule. */
    public interface Sender {
        void send(int from, int to) throws IOException;
    }

    private final int perSecond;
    private final int most;
    private final long firstNumber;
    private volatile long started;
    private volatile int sent;

    public Schedule(int perSecond, double seconds) {
        this.perSecond = perSecond;
        most = (int) Math.ceil(perSecond * seconds);
        firstNumber = NUMBERS.getAndAdd(most);
    }

    /** Returns once all are sent, or the condition no longer holds. */
    public void run(Sender sender, BooleanSupplier goOn) throws IOException {
        started = System.nanoTime();
        while (sent < most && goOn.getAsBoolean()) {
            int due = (int) Math.min(most, (System.nanoTime() - started) * perSecond / 1_000_000_000L + 1);
            if (due > sent) {
                sender.send(sent, due);
                sent = due;
            }
            long wait = dueAt(sent) - System.nanoTime();
            LockSupport.parkNanos(perSecond > 1000 ? Math.max(wait, TICK_NANOS) : wait);
        }
    }

    public int perSecond() {
        return perSecond;
    }

    public long number(int place) {
        return firstNumber + place;
    }

    public Arrivals arrivals() {
        return new Arrivals();
    }

    private long dueAt(int place) {
        return started + place * 1_000_000_000L / perSecond;
    }

    /** When each reading first reached one place. */
    public final class Arrivals {
        private final AtomicLongArray nanos = new AtomicLongArray(most);

        public void add(long number, long now) {
            if (number >= firstNumber && number < firstNumber + most) {
                nanos.compareAndSet((int) (number - firstNumber), 0, now);
            }
        }

        /** Waits for every so many of the first readings. */
        public void await(int first, int every) throws IOException, InterruptedException {
            for (int place = 0; place < first; place += every) {
                int awaited = place;
                Until.holds("reading " + number(place), 5, Duration.ofMinutes(3), () -> nanos.get(awaited) != 0);
            }
        }

        /** Waits for every so many of those that were sent, and gives their delays in milliseconds. */
        public Figures delays(int every) throws IOException, InterruptedException {
            await(sent, every);
            Figures delays = new Figures();
            for (int place = 0; place < sent; place += every) {
                delays.add((nanos.get(place) - dueAt(place)) / 1e6);
            }
            return delays;
        }
    }
}
