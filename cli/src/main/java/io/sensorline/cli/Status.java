package io.sensorline.cli;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.probe.Cluster;
import io.sensorline.cli.probe.Overview;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.records.Json;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows how an installation fares. */
@Command(name = "status", description = "Show the processes, replicas, lag and spool at a glance.")
final class Status implements Callable<Integer> {
    @Mixin
    Place place = new Place();

    @Option(names = "--json", description = "Print it as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Overview overview = Overview.of(place.running());
        if (json) {
            System.out.writeBytes(Json.write(overview));
            System.out.println();
        } else {
            printProcesses(overview);
            printFlow(overview);
        }
        return 0;
    }

    private static void printProcesses(Overview overview) {
        System.out.println(overview.dir() + (overview.demo() ? " (demo)" : "") + "\n");
        for (Overview.Running process : overview.processes()) {
            String state = process.pid() == null ? "DOWN" : (process.ready() ? "ready" : "NOT READY");
            String restarts = process.restarts() == 0 ? "" : "  restarts: " + process.restarts();
            System.out.printf(
                    "%-16s %-10s pid %-8s %s%s%n",
                    process.name(), state, requireNonNullElse(process.pid(), "-"), process.url(), restarts);
            process.problems().forEach(problem -> System.out.println("    " + problem));
        }
        if (!overview.supervised()) {
            System.out.println(
                    "The supervisor has gone, so nothing is restarted. Run \"sensorline down\", then \"up\".");
        }
    }

    private static void printFlow(Overview overview) {
        Cluster.Replicas replicas = overview.replicas();
        System.out.printf("%nbrokers   %s%n", overview.bootstrap());
        System.out.printf(
                "replicas  %s%n",
                replicas == null
                        ? "unknown: the brokers do not answer"
                        : "%d brokers, %d partitions, %d short of a replica, %d without a leader"
                                .formatted(
                                        replicas.brokers(),
                                        replicas.partitions(),
                                        replicas.underReplicated(),
                                        replicas.leaderless()));
        StringJoiner lag = new StringJoiner(", ").setEmptyValue("unknown");
        overview.lag()
                .forEach((group, records) -> lag.add("%s %,d".formatted(group.replace("sensorline-", ""), records)));
        System.out.printf("lag       %s%n", lag);
        Backlog spool = overview.spool();
        System.out.printf(
                "spool     %s%n",
                spool == null
                        ? "unknown: the gateway does not answer"
                        : "%,d lines, %d%% full; %,d bytes of files to read"
                                .formatted(
                                        spool.spooledLines(),
                                        100 * spool.spoolBytes() / spool.spoolLimit(),
                                        spool.unreadBytes()));
        if (spool != null && spool.unfinishedBytes() > 0) {
            System.out.printf("          %,d bytes wait for their line end%n", spool.unfinishedBytes());
        }
    }
}
