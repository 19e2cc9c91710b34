package io.sensorline.cli.bench.suite;

import static java.util.Objects.requireNonNull;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Spelling;
import io.sensorline.cli.bench.load.Together;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Child;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Mosquitto;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Every way into a gateway, small and large, timed until the archive has the readings. */
final class Entrances {
    private static final int REQUESTS = 3000;
    private static final int MESSAGES = 15_000;
    private static final int LINES_IN_A_BODY = 50_000;

    private final Setup setup;
    private final Findings findings;
    private final Workload fleet;

    /** Hands a cargo over. */
    private interface Way {
        void deliver(Workload.Cargo cargo) throws IOException, InterruptedException;
    }

    Entrances(Setup setup) {
        this.setup = setup;
        findings = setup.findings();
        // Not the fleet that the other suites have.
        fleet = setup.fleet(347);
    }

    void run() throws IOException, InterruptedException {
        Lab lab = setup.lab();
        lab.clear();
        Optional<String> program = Child.find("mosquitto_pub").flatMap(_ -> Child.find("mosquitto"));
        Mosquitto mqtt = program.isEmpty() ? null : lab.own(new Mosquitto(lab.folder("mosquitto"), program.get()));
        Testbed ours = lab.unstarted(Testbed.Shape.of(3, 1, 1, mqtt == null ? Map.of() : mqtt.settings()));
        ours.start();
        setup.warm(ours);
        findings.heading("Ways in");
        findings.say("With 347 sensors, from the first byte until the archive has all.");
        findings.table("way", "readings", "readings a second");
        formats(ours);
        Endpoint gateway = ours.endpoint(Role.SENSOR_GATEWAY);
        int bulk = setup.lines() / 2;
        measure(
                ours,
                "HTTP, a reading a request, one client",
                REQUESTS,
                Spelling.LINES,
                cargo -> post(gateway, cargo, 1, 1));
        measure(ours, "the same, four clients", REQUESTS, Spelling.LINES, cargo -> post(gateway, cargo, 1, 4));
        measure(
                ours,
                "HTTP, 50,000 lines a request",
                bulk,
                Spelling.LINES,
                cargo -> post(gateway, cargo, LINES_IN_A_BODY, 1));
        for (int readings : List.of(30, setup.lines())) {
            measure(ours, "`send`, its start included", readings, Spelling.LINES, cargo -> {
                Path named = Files.move(
                        cargo.file(), cargo.file().resolveSibling(cargo.digest().sum() + ".log"));
                setup.command("send", "--url", gateway.url().toString(), named.toString());
            });
        }
        if (mqtt == null) {
            findings.say("Not run: MQTT (apt install mosquitto mosquitto-clients).");
        } else {
            measure(
                    ours,
                    "MQTT, a reading a message, QoS 1",
                    MESSAGES,
                    Spelling.LINES,
                    cargo -> mqtt.publish(cargo.file()));
        }
    }

    private void formats(Testbed ours) throws IOException, InterruptedException {
        Map<Spelling, Double> rates = new EnumMap<>(Spelling.class);
        for (Spelling spelling : Spelling.values()) {
            // A followed file has one format, so each has a file of its own.
            Path file = ours.followed(1, spelling.name());
            rates.put(
                    spelling,
                    measure(
                            ours,
                            "followed file: " + spelling.title(),
                            setup.lines() / 2,
                            spelling,
                            cargo -> cargo.appendTo(file)));
        }
        findings.atLeast(
                "the slowest format, times the native one",
                1 / 3.0,
                Collections.min(rates.values()) / requireNonNull(rates.get(Spelling.LINES)));
    }

    /** The first run is not counted. Returns the median. */
    private double measure(Testbed ours, String name, int readings, Spelling spelling, Way way)
            throws IOException, InterruptedException {
        Figures rate = new Figures();
        for (int round = 0; round <= setup.rounds(); round++) {
            Workload.Cargo cargo = fleet.write(setup.scratch(), readings, spelling);
            Queries.awaitHistory(ours);
            Lab.awaitQuiet(ours.processes());
            double measured = Haul.rate(ours, cargo.digest(), () -> way.deliver(cargo));
            if (round > 0) {
                rate.add(measured);
            }
        }
        findings.row(name, readings, rate);
        return rate.median();
    }

    private static void post(Endpoint gateway, Workload.Cargo cargo, int linesEach, int clients)
            throws IOException, InterruptedException {
        byte[] text = Files.readAllBytes(cargo.file());
        Queue<byte[]> bodies = new ConcurrentLinkedQueue<>();
        for (int start = 0; start < text.length; ) {
            int end = start;
            for (int line = 0; line < linesEach && end < text.length; line++) {
                end = LineEnds.next(text, end, text.length) + 1;
            }
            bodies.add(Arrays.copyOfRange(text, start, end));
            start = end;
        }
        Together.run(clients, _ -> {
            for (byte[] body = bodies.poll(); body != null; body = bodies.poll()) {
                int status = gateway.post("/readings", Map.of(), body).status();
                if (status != 202) {
                    throw new Problem("the gateway answered " + status);
                }
            }
        });
    }
}
