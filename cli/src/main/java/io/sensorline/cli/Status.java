package io.sensorline.cli;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.probe.Cluster;
import io.sensorline.cli.probe.Overview;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Role;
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
    Reach reach = new Reach();

    @Option(names = "--json", description = "Print it as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Overview overview = Overview.of(reach.target(Role.SENSOR_GATEWAY));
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
        boolean local = overview.dir() != null;
        if (local) {
            System.out.println(overview.dir() + (overview.demo() ? " (demo)" : "") + "\n");
        }
        for (Overview.Running process : overview.processes()) {
            String state = process.ready() ? "ready" : "NOT READY";
            if (local) {
                System.out.printf(
                        "%-16s %-10s pid %-8s %s%s%n",
                        process.name(),
                        process.pid() == null ? "DOWN" : state,
                        requireNonNullElse(process.pid(), "-"),
                        process.url(),
                        process.restarts() == 0 ? "" : "  restarts: " + process.restarts());
            } else {
                System.out.printf("%-32s %-10s %s%n", process.name(), state, process.url());
            }
            process.problems().forEach(problem -> System.out.println("    " + problem));
        }
        if (Boolean.FALSE.equals(overview.supervised())) {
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
        if (overview.spools().isEmpty()) {
            System.out.println("spool     unknown: the gateway does not answer");
        }
        overview.spools().forEach(spool -> printSpool(spool, overview.dir() == null ? spool.gateway() + ": " : ""));
        overview.rules().forEach((rule, problem) -> System.out.printf("rule      %s: %s%n", rule, problem));
    }

    private static void printSpool(Backlog spool, String whose) {
        System.out.printf(
                "spool     %s%,d lines, %d%% full; %,d bytes of files to read%n",
                whose, spool.spooledLines(), 100 * spool.spoolBytes() / spool.spoolLimit(), spool.unreadBytes());
        if (spool.unfinishedBytes() > 0) {
            System.out.printf("          %,d bytes wait for their line end%n", spool.unfinishedBytes());
        }
    }
}
