package io.sensorline.cli;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.suite.OwnInstallation;
import io.sensorline.cli.bench.suite.Setup;
import io.sensorline.cli.bench.suite.Suite;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Home;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the benchmark. */
@Command(
        name = "bench",
        description =
                "Measure Sensorline on this machine, beside Kafka Connect and rsyslog. With --url, --client, --dir or --demo, "
                        + "measure that installation instead, with marked readings that stay out of its archive.")
final class Bench implements Callable<Integer> {
    private static final int LINES = 3_000_000;
    private static final int MARKED_LINES = 200_000;
    private static final int MOST_LINES = 10_000_000;

    @Mixin
    Reach reach = new Reach();

    @Parameters(
            paramLabel = "SUITE",
            description = "throughput, urgent, delay, consumers, inputs, start, scale, history, card or memory. "
                    + "Default: all, which takes over an hour and 15 GB.")
    List<Suite> suites = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "For the report, the charts and all that is stored meanwhile. Default: ./bench")
    Path out = Path.of("bench");

    @Option(
            names = "--lines",
            paramLabel = "N",
            description = "The size of a backlog. Default: " + LINES + ", or " + MARKED_LINES + " for an installation")
    @Nullable
    Integer lines;

    @Option(names = "--rounds", paramLabel = "N", description = "How often each measure is taken. Default: 5")
    int rounds = 5;

    @Option(names = "--minutes", paramLabel = "N", description = "How long memory and card run. Default: 30 and 3")
    @Nullable
    Integer minutes;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the same input again. Default: a new one")
    long seed = new Random().nextInt(1_000_000);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || (minutes != null && minutes < 1) || (lines != null && (lines < 1000 || lines > MOST_LINES))) {
            throw new Problem(
                    "expected at least 1 for --rounds and --minutes, and 1000 to " + MOST_LINES + " for --lines");
        }
        if (!namesAnInstallation()) {
            runSuites();
        } else if (suites.isEmpty()) {
            Target target = reach.targetAsNamed(Role.SENSOR_GATEWAY);
            new OwnInstallation(target, findings()).run(requireNonNullElse(lines, MARKED_LINES));
        } else {
            throw new Problem("the suites start processes of their own. To measure an installation, name none");
        }
        System.err.println("\nThe report is " + out.resolve(Findings.FILE));
        return 0;
    }

    /** Only options count, so that $SENSORLINE_CLIENT never turns a benchmark on a user's Pis. */
    private boolean namesAnInstallation() {
        return reach.dir != null || reach.demo || reach.client != null || !reach.urls.isEmpty();
    }

    private Findings findings() throws IOException {
        return new Findings(Files.createDirectories(out), System.out);
    }

    private void runSuites() throws IOException, InterruptedException {
        Findings findings = findings();
        findings.say(String.format(
                Locale.ROOT,
                "Sensorline %s on %d %s cores and Java %s, with seed %d. A figure with a range is the median of %d runs, then the least and the greatest.",
                Home.version(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.arch"),
                Runtime.version().feature(),
                seed,
                rounds));
        Lab lab = new Lab(Files.createTempDirectory(out, "work").toAbsolutePath());
        Runtime.getRuntime().addShutdownHook(new Thread(lab::stop));
        Setup setup = new Setup(
                lab,
                findings,
                new SplittableRandom(seed),
                requireNonNullElse(lines, LINES),
                rounds,
                minutes == null ? OptionalInt.empty() : OptionalInt.of(minutes));
        for (Suite suite : suites.isEmpty() ? List.of(Suite.values()) : suites) {
            System.err.println("\nRunning " + suite.name().toLowerCase(Locale.ROOT));
            suite.run(setup);
        }
        findings.sumUp();
        lab.clear();
    }
}
