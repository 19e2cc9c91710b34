package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Chart;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Child;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.bench.rig.Until;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Resident memory with TLS and the options of a 1 GB machine, under one backlog after another. */
final class Endurance {
    private static final int MINUTES = 30;
    private static final List<Role> ON_A_PI = List.of(Role.BROKER, Role.SENSOR_GATEWAY, Role.PRIORITY_ROUTER);
    private static final String TOGETHER = "broker, gateway and router";

    private Endurance() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        // Small disks, so that the brokers trim as they go.
        Testbed ours = setup.lab().testbed(new Testbed.Shape(3, 1, 1, true, true, Map.of("broker.max-size", "3GB")));
        int minutes = setup.minutes().orElse(MINUTES);
        List<Workload> fleets = List.of(setup.fleet(Setup.USUAL_SENSORS), setup.fleet(Setup.MANY_SENSORS));
        List<Figures> rates = List.of(new Figures(), new Figures());
        List<Figures> thirds = List.of(new Figures(), new Figures(), new Figures());
        Chart chart = new Chart("Resident memory, in MB", "minutes", false);
        long started = System.nanoTime();
        int runs = 0;
        for (double minute = 0; minute < minutes || runs < fleets.size(); runs++) {
            rates.get(runs % 2).add(haul(setup, ours, fleets.get(runs % 2), runs));
            minute = Until.secondsSince(started) / 60;
            double together = 0;
            for (Role role : ON_A_PI) {
                double megabytes = greatest(ours, role, Child::residentMegabytes);
                chart.add(role.label(), minute, megabytes);
                together += megabytes;
            }
            chart.add(TOGETHER, minute, together);
            thirds.get(Math.min(2, (int) (3 * minute / minutes))).add(together);
        }

        Findings findings = setup.findings();
        findings.heading("Memory");
        findings.say(String.format(
                Locale.ROOT,
                "With TLS, and as on a machine with 1 GB, %,d backlogs of %,d lines followed each other for %d minutes. With 100 sensors they ran at %s lines a second, and with 10,000 at %s.",
                runs,
                setup.lines(),
                minutes,
                rates.get(0),
                rates.get(1)));
        findings.table("program", "peak resident, MB");
        double peak = 0;
        for (Role role : Role.programs()) {
            double megabytes = greatest(ours, role, Child::peakMegabytes);
            findings.row(role.label(), megabytes);
            peak += ON_A_PI.contains(role) ? megabytes : 0;
        }
        findings.chart("memory", chart);
        findings.atMost("peak memory of " + TOGETHER + ", MB", 550, peak);
        if (thirds.get(1).count() > 0) {
            findings.atMost(
                    "their memory in the last third of the run, times that in the second",
                    1.02,
                    thirds.get(2).median() / thirds.get(1).median());
        }
    }

    /** Each backlog has a file of its own, and the archive is emptied, or they would fill the disk. */
    private static double haul(Setup setup, Testbed ours, Workload fleet, int run)
            throws IOException, InterruptedException {
        Workload.Cargo cargo = setup.backlog(fleet);
        Path followed = ours.followed(1, "run" + run + "x");
        double rate = Haul.rate(ours, cargo.digest(), () -> Files.move(cargo.file(), followed));
        Files.delete(followed);
        Files.delete(ours.output());
        return rate;
    }

    private interface Gauge {
        double of(Child process) throws IOException;
    }

    private static double greatest(Testbed ours, Role role, Gauge gauge) throws IOException {
        double greatest = 0;
        for (Child process : ours.processes(role)) {
            greatest = Math.max(greatest, gauge.of(process));
        }
        return greatest;
    }
}
