package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Carrier;
import io.sensorline.cli.bench.rig.Child;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * What every suite works with.
 *
 * @param lines in the usual backlog; other sizes follow from it
 * @param minutes that the suites which go by time run for, if not their own
 */
public record Setup(Lab lab, Findings findings, SplittableRandom random, int lines, int rounds, OptionalInt minutes) {
    static final int USUAL_SENSORS = 100;
    static final int MANY_SENSORS = 10_000;

    Workload fleet(int sensors) {
        return new Workload(random, sensors);
    }

    /** The file for the cargo in hand. */
    Path scratch() throws IOException {
        return lab.folder("input").resolve("cargo");
    }

    Workload.Cargo backlog(Workload fleet) throws IOException {
        return fleet.write(scratch(), lines);
    }

    /** Lets the compilers do their work, in the benchmark's process too. */
    void warm(Carrier carrier) throws IOException, InterruptedException {
        Haul.rate(carrier, backlog(fleet(USUAL_SENSORS)));
        Lab.awaitQuiet(carrier.processes());
    }

    /** Runs the command, and returns how many seconds it took. */
    double command(String... arguments) throws IOException, InterruptedException {
        return Child.run(
                lab.folder("command"),
                Stream.concat(Stream.of(Home.resolve("bin/sensorline").toString()), Stream.of(arguments))
                        .toList());
    }
}
