package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import io.sensorline.cli.install.Program;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.topics.Group;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An installation at a glance. The JSON of {@code status --json} is this record.
 *
 * @param replicas null if the brokers do not answer
 * @param lag by consumer group, in records
 * @param spool null if the gateway does not answer
 */
public record Overview(
        String dir,
        boolean demo,
        boolean supervised,
        String bootstrap,
        List<Running> processes,
        Cluster.@Nullable Replicas replicas,
        Map<String, Long> lag,
        @Nullable Backlog spool) {

    /** One process. It has no pid while it is down. */
    public record Running(
            String name, @Nullable Long pid, URI url, boolean ready, int restarts, List<String> problems) {}

    public static Overview of(Installation installation) throws IOException, InterruptedException {
        Processes processes = new Processes(installation);
        Cluster.Replicas replicas = null;
        Map<String, Long> lag = new LinkedHashMap<>();
        try (Cluster cluster = new Cluster(installation.bootstrap())) {
            replicas = cluster.replicas();
            for (Group group : Group.values()) {
                lag.put(group.id(), cluster.lag(group, cluster.ends(group.topics())));
            }
        } catch (Problem noAnswer) {
            lag.clear();
        }
        List<Running> running = new ArrayList<>();
        for (Processes.Entry entry : processes.listed()) {
            if (!entry.name().equals(Processes.SUPERVISOR)) {
                URI url = installation.url(Program.named(entry.name()));
                Health health = Health.of(url);
                Long pid = processes.isAlive(entry) ? entry.pid() : null;
                running.add(new Running(entry.name(), pid, url, health.ready(), entry.restarts(), health.problems()));
            }
        }
        return new Overview(
                installation.dir().toString(),
                installation.facts().demo(),
                processes.isSupervised(),
                installation.bootstrap(),
                running,
                replicas,
                lag,
                backlog(installation));
    }

    private static @Nullable Backlog backlog(Installation installation) {
        try {
            return Drainer.backlog(installation);
        } catch (IOException e) {
            return null;
        }
    }
}
