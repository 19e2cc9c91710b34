package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.bench.rig.Until;
import io.sensorline.core.security.Role;
import java.io.IOException;

/** How long the command and each program take to start. */
final class Starts {
    private Starts() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        setup.lab().clear();
        Findings findings = setup.findings();
        findings.heading("Starting");
        findings.table("what", "seconds");
        Figures command = new Figures();
        for (int round = 0; round < setup.rounds(); round++) {
            command.add(setup.command("--version"));
        }
        findings.row("`sensorline --version`", command);
        long started = System.nanoTime();
        Testbed ours = setup.lab().testbed(Testbed.Shape.LOCAL);
        findings.row("all seven programs together, from nothing", Until.secondsSince(started));
        for (Role role : Role.programs()) {
            Figures seconds = new Figures();
            for (int round = 0; round < setup.rounds(); round++) {
                Lab.awaitQuiet(ours.processes());
                seconds.add(ours.restart(role));
            }
            findings.row(role.label() + " alone, until it is ready", seconds);
        }
        // Ready must have been true.
        Haul.rate(ours, setup.fleet(Setup.USUAL_SENSORS).write(setup.scratch(), 300));
    }
}
