package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Digest;
import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Together;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ten times the input, the sensors and the gateways; and more routers. */
final class Scaling {
    private static final int GATEWAYS = 10;
    private static final int ROUTERS = 3;
    private static final List<Role> WATCHED =
            List.of(Role.BROKER, Role.SENSOR_GATEWAY, Role.PRIORITY_ROUTER, Role.METADATA_STREAM, Role.ARCHIVE_SINK);

    private Scaling() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        Findings findings = setup.findings();
        Testbed ours = setup.lab().testbed(Testbed.Shape.of(6, GATEWAYS, 1, Map.of()));
        haul(setup, ours, GATEWAYS, Setup.USUAL_SENSORS, setup.lines());
        setup.warm(ours);
        findings.heading("Ten times as much");
        findings.say(
                "One run each, in this order, on six partitions. Memory is resident MB after the run, of the first of its kind.");
        findings.table("gateways", "sensors", "lines", "seconds", "broker", "gateway", "router", "metadata", "sink");
        double usual = row(setup, ours, 1, Setup.USUAL_SENSORS, setup.lines());
        findings.atMost(
                "ten times the input: time, times the usual",
                10,
                row(setup, ours, 1, Setup.USUAL_SENSORS, 10L * setup.lines()) / usual);
        findings.atMost(
                "ten times the gateways: time, times the usual",
                10,
                row(setup, ours, GATEWAYS, Setup.USUAL_SENSORS, setup.lines()) / usual);
        findings.atMost(
                "ten times the sensors: time, times the usual",
                10,
                row(setup, ours, 1, 10 * Setup.USUAL_SENSORS, setup.lines()) / usual);
        row(setup, ours, 1, Setup.MANY_SENSORS, setup.lines());
        row(setup, ours, 1, 10 * Setup.MANY_SENSORS, setup.lines());

        findings.say(
                "With ten gateways sending at once, the routers divide the partitions, and so the work. Here they share the cores too.");
        findings.table("routers", "each one's share of the readings, %", "lines a second");
        for (int routers = 1; routers <= ROUTERS; routers++) {
            if (routers > 1) {
                ours.addRouter();
                haul(setup, ours, GATEWAYS, Setup.USUAL_SENSORS, setup.lines());
            }
            List<Double> before = routed(ours);
            double seconds = haul(setup, ours, GATEWAYS, Setup.USUAL_SENSORS, setup.lines());
            List<Double> after = routed(ours);
            findings.row(
                    routers,
                    IntStream.range(0, routers)
                            .mapToObj(router ->
                                    Figures.text(100 * (after.get(router) - before.get(router)) / setup.lines()))
                            .collect(Collectors.joining(" + ")),
                    setup.lines() / seconds);
        }
    }

    private static List<Double> routed(Testbed ours) throws IOException {
        List<Double> readings = new ArrayList<>();
        for (Endpoint router : ours.endpoints(Role.PRIORITY_ROUTER)) {
            readings.add(Testbed.metric(router, "sensorline_router_readings_total"));
        }
        return readings;
    }

    private static double row(Setup setup, Testbed ours, int gateways, int sensors, long lines)
            throws IOException, InterruptedException {
        double seconds = haul(setup, ours, gateways, sensors, lines);
        List<Object> cells = new ArrayList<>(List.of(gateways, sensors, lines, seconds));
        for (Role role : WATCHED) {
            cells.add(ours.process(role).residentMegabytes());
        }
        setup.findings().row(cells.toArray());
        return seconds;
    }

    /** Deals the lines out among the gateways, and returns the seconds that they took. */
    private static double haul(Setup setup, Testbed ours, int gateways, int sensors, long lines)
            throws IOException, InterruptedException {
        Workload fleet = setup.fleet(sensors);
        List<Workload.Cargo> shares = new ArrayList<>();
        for (int gateway = 0; gateway < gateways; gateway++) {
            shares.add(fleet.write(Path.of(setup.scratch() + "-" + gateway), lines / gateways));
        }
        Digest all = shares.stream().map(Workload.Cargo::digest).reduce(Digest.NONE, Digest::plus);
        Queries.awaitHistory(ours);
        return all.lines()
                / Haul.rate(
                        ours,
                        all,
                        () -> Together.run(
                                gateways,
                                gateway -> shares.get(gateway).appendTo(ours.followed(gateway + 1, "input"))));
    }
}
