package io.sensorline.cli.bench.suite;

import static java.util.Objects.requireNonNull;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Carrier;
import io.sensorline.cli.bench.rig.Child;
import io.sensorline.cli.bench.rig.Connect;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Testbed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A backlog from a followed file to the archive, in turns with the peers. */
final class Throughput {
    private final Setup setup;
    private final Findings findings;
    private final List<Carrier> carriers = new ArrayList<>();

    /** One carrier's runs with one fleet. Costs are for each reading. */
    private static final class Runs {
        final Figures rate = new Figures();
        final Figures bytes = new Figures();
        final Figures micros = new Figures();
        final Map<Child, Figures> microsByProcess = new HashMap<>();
        double first;
    }

    Throughput(Setup setup) {
        this.setup = setup;
        findings = setup.findings();
    }

    void run() throws IOException, InterruptedException {
        Testbed ours = setup.lab().testbed(Testbed.Shape.LOCAL);
        carriers.add(ours);
        carriers.addAll(setup.lab().peers());
        findings.heading("Throughput");
        findings.say(String.format(
                Locale.ROOT,
                "%,d lines are appended to a followed file, and timed until the output has them. The first run is apart.",
                setup.lines()));
        for (String peer : setup.lab().missingPeers()) {
            findings.say("Not run: " + peer + ".");
        }
        findings.table(
                "sensors", "pipeline", "lines a second", "first run", "CPU, µs a line", "bytes a line on a broker");
        Map<Carrier, Runs> usual = race("100", setup.fleet(Setup.USUAL_SENSORS));
        race("100, with noise", setup.fleet(Setup.USUAL_SENSORS).noisy());
        Map<Carrier, Runs> many = race("10,000", setup.fleet(Setup.MANY_SENSORS));
        describeProcesses(ours, requireNonNull(usual.get(ours)), requireNonNull(many.get(ours)));
        for (Carrier peer : setup.lab().peers()) {
            boolean connect = peer instanceof Connect;
            findings.atLeast(
                    "throughput, 100 sensors, times " + peer.name() + "'s",
                    connect ? 4 : 2.5,
                    ratio(usual, peer, runs -> runs.rate));
            if (connect) {
                findings.atLeast(
                        "throughput, 10,000 sensors, times Connect's", 2, ratio(many, peer, runs -> runs.rate));
                findings.atMost(
                        "bytes a reading on a broker, times Connect's", 0.5, ratio(usual, peer, runs -> runs.bytes));
            }
        }
    }

    private double ratio(Map<Carrier, Runs> all, Carrier peer, Function<Runs, Figures> measure) {
        return measure.apply(requireNonNull(all.get(carriers.getFirst()))).median()
                / measure.apply(requireNonNull(all.get(peer))).median();
    }

    private Map<Carrier, Runs> race(String sensors, Workload fleet) throws IOException, InterruptedException {
        Map<Carrier, Runs> all = new LinkedHashMap<>();
        for (int round = 0; round <= setup.rounds(); round++) {
            Workload.Cargo cargo = setup.backlog(fleet);
            for (Carrier carrier : carriers) {
                Runs runs = all.computeIfAbsent(carrier, _ -> new Runs());
                settle();
                if (round == 0) {
                    runs.first = Haul.rate(carrier, cargo);
                } else {
                    measure(carrier, cargo, runs);
                }
            }
        }
        for (Map.Entry<Carrier, Runs> one : all.entrySet()) {
            Runs runs = one.getValue();
            findings.row(
                    sensors, one.getKey().name(), runs.rate, runs.first, runs.micros.median(), runs.bytes.median());
        }
        return all;
    }

    private void measure(Carrier carrier, Workload.Cargo cargo, Runs runs) throws IOException, InterruptedException {
        double lines = (double) cargo.digest().lines();
        long bytes = carrier.brokerBytes();
        Map<Child, Double> before =
                carrier.processes().stream().collect(Collectors.toMap(child -> child, Child::cpuSeconds));
        runs.rate.add(Haul.rate(carrier, cargo));
        double total = 0;
        for (Map.Entry<Child, Double> process : before.entrySet()) {
            double micros = (process.getKey().cpuSeconds() - process.getValue()) * 1e6 / lines;
            runs.microsByProcess
                    .computeIfAbsent(process.getKey(), _ -> new Figures())
                    .add(micros);
            total += micros;
        }
        runs.micros.add(total);
        runs.bytes.add((carrier.brokerBytes() - bytes) / lines);
    }

    /** No run pays for what the one before has left: history to build, or pages to write. */
    private void settle() throws IOException, InterruptedException {
        Queries.awaitHistory((Testbed) carriers.getFirst());
        Child.run(setup.lab().folder("command"), List.of("sync", "-f", "."));
        Lab.awaitQuiet(carriers.getFirst().processes());
    }

    private void describeProcesses(Testbed ours, Runs usual, Runs many) throws IOException, InterruptedException {
        findings.table(
                "process",
                "CPU, µs a line, 100 sensors",
                "10,000 sensors",
                "GC in all, s",
                "longest pause, ms",
                "most heap after a GC, MB",
                "peak resident, MB");
        for (Child process : ours.processes()) {
            Child.Garbage garbage = process.garbage().orElseThrow();
            findings.row(
                    process.name(),
                    requireNonNull(usual.microsByProcess.get(process)).median(),
                    requireNonNull(many.microsByProcess.get(process)).median(),
                    garbage.pauseSeconds(),
                    garbage.longestMillis(),
                    garbage.mostLiveMegabytes(),
                    process.peakMegabytes());
        }
        settle();
        findings.say("Idle, as they are while a peer runs, Sensorline's processes take "
                + Figures.text(Lab.cores(ours.processes(), 5000)) + " of a core.");
    }
}
