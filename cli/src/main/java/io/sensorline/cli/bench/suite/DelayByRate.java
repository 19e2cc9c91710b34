package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Lookout;
import io.sensorline.cli.bench.load.Schedule;
import io.sensorline.cli.bench.load.Trickle;
import io.sensorline.cli.bench.report.Chart;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The delay of both lanes at each rate of input. */
final class DelayByRate {
    static final Testbed.Shape SIX_PARTITIONS = Testbed.Shape.of(6, 1, 1, Map.of());

    private static final List<Integer> RATES = List.of(5, 20, 50, 100, 200, 500, 5000, 50_000);
    private static final int SECONDS = 8;

    private record Delays(Figures urgent, Figures archive) {}

    private DelayByRate() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        Findings findings = setup.findings();
        findings.heading("Delay at each rate");
        findings.say(
                "From a followed file, in ms: mean / median / 99th percentile / maximum. Up to 20 readings a second are urgent.");
        findings.table("partitions", "readings a second", "urgent ones, to a consumer", "all, to the archive");
        Chart chart = new Chart("Delay, in ms", "readings a second", true);
        for (Testbed.Shape shape : List.of(Testbed.Shape.LOCAL, SIX_PARTITIONS)) {
            Testbed ours = setup.lab().testbed(shape);
            setup.warm(ours);
            Queries.awaitHistory(ours);
            measure(ours, 500);
            for (int rate : RATES) {
                Delays delays = measure(ours, rate);
                findings.row(shape.partitions(), rate, describe(delays.urgent()), describe(delays.archive()));
                String partitions = ", " + shape.partitions() + " partitions";
                chart.add("urgent, median" + partitions, rate, delays.urgent().median());
                chart.add(
                        "urgent, 99th percentile" + partitions,
                        rate,
                        delays.urgent().percentile(99));
                chart.add("archive, median" + partitions, rate, delays.archive().median());
                chart.add(
                        "archive, 99th percentile" + partitions,
                        rate,
                        delays.archive().percentile(99));
            }
        }
        findings.chart("delay", chart);
    }

    static String describe(Figures delays) {
        return Stream.of(delays.mean(), delays.median(), delays.percentile(99), delays.max())
                .map(Figures::text)
                .collect(Collectors.joining(" / "));
    }

    @SuppressWarnings("try") // The lookouts work by themselves.
    private static Delays measure(Testbed ours, int rate) throws IOException, InterruptedException {
        Schedule schedule = new Schedule(rate, SECONDS);
        Schedule.Arrivals urgent = schedule.arrivals();
        Schedule.Arrivals archived = schedule.arrivals();
        Trickle trickle = new Trickle(schedule, ours.input());
        long from = Files.size(ours.output());
        try (Lookout topic = Lookout.topic(ours.kafka(), Topic.PRIORITY.topicName(), Lookout.PRIORITY, urgent);
                Lookout file = Lookout.file(ours.output(), archived)) {
            schedule.run(trickle, () -> true);
            Haul.finish(ours, from, trickle.digest());
            return new Delays(urgent.delays(trickle.urgentEvery()), archived.delays(1));
        }
    }
}
