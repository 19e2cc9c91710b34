package io.sensorline.cli.bench.load;

import io.sensorline.cli.bench.rig.Carrier;
import io.sensorline.cli.bench.rig.Child;
import io.sensorline.cli.bench.rig.Until;
import java.io.IOException;
import java.util.List;

/** Times some input from its first byte until an output file has it all, and then checks that output. */
public final class Haul {
    /** Hands the input over. */
    public interface Delivery {
        void make() throws IOException, InterruptedException;
    }

    private Haul() {}

    /** Returns the readings a second. */
    public static double rate(Carrier carrier, Workload.Cargo cargo) throws IOException, InterruptedException {
        return rate(carrier, cargo.digest(), () -> cargo.appendTo(carrier.input()));
    }

    public static double rate(Carrier carrier, Digest expected, Delivery delivery)
            throws IOException, InterruptedException {
        long from = carrier.output().toFile().length();
        carrier.expect(expected.lines());
        long started = System.nanoTime();
        delivery.make();
        awaitSize(carrier, from + expected.bytes());
        double seconds = Until.secondsSince(started);
        expected.check(carrier.output(), from);
        return expected.lines() / seconds;
    }

    /** Waits until the output, which had that size before, has the lines too, and checks it. */
    public static void finish(Carrier carrier, long from, Digest expected) throws IOException, InterruptedException {
        awaitSize(carrier, from + expected.bytes());
        expected.check(carrier.output(), from);
    }

    private static void awaitSize(Carrier carrier, long size) throws IOException, InterruptedException {
        List<Child> processes = carrier.processes();
        Until.holds(carrier.output() + " to have all the input", 5, () -> {
            processes.forEach(Child::checkAlive);
            return carrier.output().toFile().length() >= size;
        });
    }
}
