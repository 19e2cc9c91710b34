package io.sensorline.cli.bench.suite;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.bench.load.Digest;
import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.bench.rig.Until;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Http;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The APIs and {@code export}, on an archive of a month from 10,000 sensors. At the usual size it has 100 million readings. */
final class Queries {
    private static final int DAYS = 31;
    private static final String MONTH = "2024-07";
    private static final String METRIC = Workload.METRICS.getFirst();
    private static final int READINGS_A_TURN = Setup.MANY_SENSORS * Workload.METRICS.size();
    private static final int ASKED = 20;

    private final Setup setup;
    private final Findings findings;
    private final int turnsADay;

    /** Says whether an answer is right. */
    private interface Judge extends Predicate<JsonNode> {}

    Queries(Setup setup) {
        this.setup = setup;
        findings = setup.findings();
        turnsADay = IntStream.of(108, 54, 24, 8, 2)
                .filter(turns -> turns * READINGS_A_TURN <= 1.08 * setup.lines() + 1)
                .findFirst()
                .orElse(1);
    }

    /** Waits until history has all that is archived. An export does that, and has history work at full speed. */
    static void awaitHistory(Testbed ours) throws IOException, InterruptedException {
        Endpoint sink = ours.endpoint(Role.ARCHIVE_SINK);
        Until.holds(
                "history",
                20,
                () -> sink.get("/api/export?sensor=nobody", Duration.ofMinutes(5))
                                .status()
                        == 200);
    }

    void run() throws IOException, InterruptedException {
        setup.lab().clear();
        Testbed ours = setup.lab().unstarted(Testbed.Shape.LOCAL);
        Workload fleet = new Workload(
                setup.random(), Setup.MANY_SENSORS, Instant.parse(MONTH + "-01T00:00:00Z"), 86_400 / turnsADay);
        Files.createDirectories(requireNonNull(ours.output().getParent()));
        List<Digest> days = new ArrayList<>();
        for (int day = 0; day < DAYS; day++) {
            Workload.Cargo cargo = fleet.write(setup.scratch(), (long) turnsADay * READINGS_A_TURN);
            cargo.appendTo(ours.output());
            days.add(cargo.digest());
        }
        long started = System.nanoTime();
        ours.start();
        awaitHistory(ours);
        long readings = DAYS * days.getFirst().lines();
        findings.heading("Asking");
        findings.say(String.format(
                Locale.ROOT,
                "The archive has %,d readings of 10,000 sensors. From the start of all programs, history was built in %s s, and the sink had at most %s MB.",
                readings,
                Figures.text(Until.secondsSince(started)),
                Figures.text(ours.process(Role.ARCHIVE_SINK).peakMegabytes())));
        ask(ours, fleet);
        export(ours, days.get(DAYS / 2));
    }

    private void ask(Testbed ours, Workload fleet) throws IOException, InterruptedException {
        Endpoint metadata = ours.endpoint(Role.METADATA_STREAM);
        Endpoint sink = ours.endpoint(Role.ARCHIVE_SINK);
        Workload live =
                new Workload(setup.random(), Setup.MANY_SENSORS, Instant.now().minusSeconds(10), 10);
        Haul.rate(ours, live.write(setup.scratch(), READINGS_A_TURN));
        Judge wholeFleet = answer -> answer.path("total").asInt() == Setup.MANY_SENSORS;
        Until.holds(
                "the fleet",
                100,
                () -> wholeFleet.test(
                        metadata.get("/api/roster", Duration.ofSeconds(10)).as(JsonNode.class)));
        Lab.awaitQuiet(ours.processes());

        findings.table("request", "first, ms", "the next " + ASKED + ", ms");
        findings.atMost(
                "the overview, ms",
                200,
                time(
                        "the overview",
                        metadata,
                        () -> "/api/overview",
                        answer -> answer.path("sensors")
                                .valueStream()
                                .anyMatch(count -> count.asInt() == Setup.MANY_SENSORS)));
        time("the first 100 of the roster", metadata, () -> "/api/roster", wholeFleet);
        String month = "/api/readings?month=" + MONTH;
        Supplier<String> anySensor = () -> month + "&sensor=A" + setup.random().nextInt(Setup.MANY_SENSORS);
        findings.atMost(
                "one sensor's month, ms",
                300,
                time(
                        "every reading of one sensor's month, another each time",
                        sink,
                        anySensor,
                        answer -> answer.findValues("value").size() == DAYS * turnsADay * Workload.METRICS.size()));
        findings.atMost(
                "the fleet's monthly mean, ms",
                1000,
                time(
                        "the fleet's monthly mean",
                        sink,
                        () -> month + "&step=month&metric=" + METRIC,
                        answer -> Math.abs(answer.findPath("mean").asDouble() - fleet.mean(METRIC)) < 1e-6));
        time(
                "the fleet's mean for each day",
                sink,
                () -> month + "&step=day&metric=" + METRIC,
                answer -> answer.findValues("count").stream()
                                .filter(count -> count.asInt() == turnsADay * Setup.MANY_SENSORS)
                                .count()
                        == DAYS);
    }

    /** Returns the median. */
    private double time(String name, Endpoint service, Supplier<String> path, Judge judge) throws IOException {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i <= ASKED; i++) {
            String asked = path.get();
            long started = System.nanoTime();
            Http answer = service.get(asked, Duration.ofMinutes(1));
            millis.add(1000 * Until.secondsSince(started));
            if (answer.status() != 200 || !judge.test(answer.as(JsonNode.class))) {
                throw new Problem("the answer to " + asked + " is wrong, with status " + answer.status());
            }
        }
        Figures later = new Figures();
        millis.subList(1, millis.size()).forEach(later::add);
        findings.row(name, millis.getFirst(), later);
        return later.median();
    }

    private void export(Testbed ours, Digest middleDay) throws IOException, InterruptedException {
        String url = ours.endpoint(Role.ARCHIVE_SINK).url().toString();
        Path file = setup.scratch();
        findings.table("`export`, its start included", "readings", "seconds");
        double seconds = setup.command(
                "export", "--url", url, "--month", MONTH, "--sensor", "A7", "--force", "-o", file.toString());
        checkRows(file, (long) DAYS * turnsADay * Workload.METRICS.size());
        findings.row("one sensor's month, as lines", Digest.of(file, 0).lines(), seconds);
        for (String format : List.of("lines", "csv")) {
            seconds = setup.command(
                    "export",
                    "--url",
                    url,
                    "--from",
                    MONTH + "-16",
                    "--to",
                    MONTH + "-17",
                    "--format",
                    format,
                    "--force",
                    "-o",
                    file.toString());
            if (format.equals("lines")) {
                middleDay.check(file, 0);
            } else {
                checkRows(file, middleDay.lines() + 1);
            }
            findings.row("the fleet's day, as " + format, middleDay.lines(), seconds);
        }
    }

    private static void checkRows(Path file, long expected) throws IOException {
        try (Stream<String> lines = Files.lines(file)) {
            long found = lines.count();
            if (found != expected) {
                throw new Problem("expected " + expected + " rows in the export, found " + found);
            }
        }
    }
}
