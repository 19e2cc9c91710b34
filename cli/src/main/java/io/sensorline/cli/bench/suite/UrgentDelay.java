package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Digest;
import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Lookout;
import io.sensorline.cli.bench.load.Schedule;
import io.sensorline.cli.bench.load.Trickle;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Carrier;
import io.sensorline.cli.bench.rig.Connect;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.core.topics.Topic;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The delay of urgent readings among others, with and without a backlog, in turns with the peers. */
final class UrgentDelay {
    private static final int PER_SECOND = 500;
    private static final int SECONDS = 10;
    private static final int LONGEST_BACKLOG_SECONDS = 600;

    private final Setup setup;
    private final Map<String, Figures> delays = new LinkedHashMap<>();

    UrgentDelay(Setup setup) {
        this.setup = setup;
    }

    void run() throws IOException, InterruptedException {
        Testbed ours = setup.lab().testbed(Testbed.Shape.of(3, 2, 1, Map.of()));
        List<Carrier> peers = setup.lab().peers();
        Workload fleet = setup.fleet(Setup.USUAL_SENSORS);
        for (int round = 0; round <= setup.rounds(); round++) {
            if (round == 1) {
                // The first round was for the compilers.
                delays.clear();
            }
            Workload.Cargo backlog = setup.backlog(fleet);
            of("Sensorline").addAll(paced(ours, null, 0));
            of("Sensorline, backlog on this gateway").addAll(paced(ours, backlog, 1));
            of("Sensorline, backlog on another").addAll(paced(ours, backlog, 2));
            Queries.awaitHistory(ours);
            for (Carrier peer : peers) {
                if (peer instanceof Connect connect) {
                    of("Connect").addAll(paced(connect));
                }
                of(peer.name() + ", behind the backlog")
                        .add(1000 * backlog.digest().lines() / Haul.rate(peer, backlog));
            }
        }
        report(peers);
    }

    private void report(List<Carrier> peers) throws IOException {
        Findings findings = setup.findings();
        findings.heading("Urgent readings");
        findings.say(
                "From a followed file to a consumer, in ms, for 20 urgent readings a second among 500. A backlog is in a"
                        + " file of its own. A peer's line behind a backlog waits until all of it is through.");
        findings.table("pipeline", "samples", "mean", "median", "99th percentile", "maximum");
        for (Map.Entry<String, Figures> one : delays.entrySet()) {
            Figures delay = one.getValue();
            findings.row(one.getKey(), delay.count(), delay.mean(), delay.median(), delay.percentile(99), delay.max());
        }
        if (delays.containsKey("Connect")) {
            findings.atLeast(
                    "urgent median: Connect's, divided by ours",
                    30,
                    of("Connect").median() / of("Sensorline").median());
        }
        peers.stream()
                .mapToDouble(peer -> of(peer.name() + ", behind the backlog").median())
                .min()
                .ifPresent(wait -> Stream.of("this gateway", "another")
                        .forEach(where -> findings.atLeast(
                                "backlog on " + where + ": the faster peer's wait, divided by our 99th percentile",
                                50,
                                wait / of("Sensorline, backlog on " + where).percentile(99))));
    }

    private Figures of(String name) {
        return delays.computeIfAbsent(name, _ -> new Figures());
    }

    /** With a backlog, it goes on for just as long as that drains. */
    @SuppressWarnings("try") // The lookout works by itself.
    private static Figures paced(Testbed ours, Workload.@Nullable Cargo backlog, int gateway)
            throws IOException, InterruptedException {
        Queries.awaitHistory(ours);
        Lab.awaitQuiet(ours.processes());
        Schedule schedule = new Schedule(PER_SECOND, backlog == null ? SECONDS : LONGEST_BACKLOG_SECONDS);
        Schedule.Arrivals arrivals = schedule.arrivals();
        Trickle trickle = new Trickle(schedule, ours.followed(1, "live"));
        File archive = ours.output().toFile();
        long from = archive.length();
        try (Lookout lookout = Lookout.topic(ours.kafka(), Topic.PRIORITY.topicName(), Lookout.PRIORITY, arrivals)) {
            if (backlog == null) {
                schedule.run(trickle, () -> true);
            } else {
                // Written aside and then named, so that this thread is free to keep the pace.
                Path aside = ours.pi(gateway).resolve("backlog");
                backlog.appendTo(aside);
                Files.move(aside, ours.followed(gateway, "backlog" + from + "x"));
                schedule.run(
                        trickle,
                        () -> archive.length() < from + backlog.digest().bytes());
            }
            Haul.finish(ours, from, trickle.digest().plus(backlog == null ? Digest.NONE : backlog.digest()));
            return arrivals.delays(trickle.urgentEvery());
        }
    }

    @SuppressWarnings("try") // The lookout works by itself.
    private static Figures paced(Connect connect) throws IOException, InterruptedException {
        Schedule schedule = new Schedule(PER_SECOND, SECONDS);
        Schedule.Arrivals arrivals = schedule.arrivals();
        Trickle trickle = new Trickle(schedule, connect.input());
        long from = connect.output().toFile().length();
        try (Lookout lookout = Lookout.topic(connect.kafka(), connect.name(), Lookout.LINE, arrivals)) {
            schedule.run(trickle, () -> true);
            Haul.finish(connect, from, trickle.digest());
            return arrivals.delays(trickle.urgentEvery());
        }
    }
}
