package io.sensorline.cli.probe;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Processes;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Group;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An installation at a glance. The JSON of {@code status --json} is this record.
 *
 * @param dir null, as is {@code supervised}, for an installation on other machines
 * @param replicas null if the brokers do not answer
 * @param lag by consumer group, in records
 * @param spools of the gateways that answer
 * @param rules what is wrong with any rule, by its name
 */
public record Overview(
        @Nullable String dir,
        boolean demo,
        @Nullable Boolean supervised,
        String bootstrap,
        List<Running> processes,
        Cluster.@Nullable Replicas replicas,
        Map<String, Long> lag,
        List<Backlog> spools,
        Map<String, String> rules) {

    /** One process. It has no pid while it is down, or if it is on another machine. */
    public record Running(
            String name, @Nullable Long pid, URI url, boolean ready, int restarts, List<String> problems) {}

    public static Overview of(Target target) throws IOException, InterruptedException {
        Cluster.Replicas replicas = null;
        Map<String, Long> lag = new LinkedHashMap<>();
        try (Cluster cluster = new Cluster(target.kafka())) {
            replicas = cluster.replicas();
            for (Group group : Group.values()) {
                lag.put(group.id(), cluster.lag(group, cluster.ends(group.topics())));
            }
        } catch (Problem noAnswer) {
            lag.clear();
        }
        lag.computeIfPresent(Group.METADATA_STREAM.id(), (_, committed) -> Math.min(committed, unfolded(target)));
        Optional<Processes> processes = target.local().map(Processes::new);
        return new Overview(
                target.local().map(local -> local.dir().toString()).orElse(null),
                target.local().filter(local -> local.facts().demo()).isPresent(),
                processes.isPresent() ? processes.get().isSupervised() : null,
                String.valueOf(target.kafka().get("bootstrap.servers")),
                processes.isPresent() ? local(target, processes.get()) : remote(target),
                replicas,
                lag,
                target.all(Role.SENSOR_GATEWAY).stream()
                        .flatMap(Overview::backlog)
                        .toList(),
                rules(target));
    }

    /** The spool, where just one gateway answers. */
    @JsonProperty
    public @Nullable Backlog spool() {
        return spools.size() == 1 ? spools.getFirst() : null;
    }

    private static List<Running> local(Target target, Processes processes) throws IOException {
        List<Running> running = new ArrayList<>();
        for (Processes.Entry entry : processes.listed()) {
            Long pid = processes.isAlive(entry) ? entry.pid() : null;
            target.endpoints().stream()
                    .filter(endpoint -> endpoint.name().equals(entry.name()))
                    .forEach(endpoint -> running.add(running(endpoint, pid, entry.restarts())));
        }
        return running;
    }

    private static List<Running> remote(Target target) {
        return target.endpoints().parallelStream()
                .map(endpoint -> running(endpoint, null, 0))
                .toList();
    }

    private static Running running(Endpoint endpoint, @Nullable Long pid, int restarts) {
        Health health;
        try {
            health = Health.of(endpoint);
        } catch (Problem refused) {
            health = new Health(false, List.of(String.valueOf(refused.getMessage())));
        }
        return new Running(endpoint.name(), pid, endpoint.url(), health.ready(), restarts, health.problems());
    }

    private static Stream<Backlog> backlog(Endpoint gateway) {
        try {
            return Stream.of(Drainer.backlog(gateway));
        } catch (IOException | Problem e) {
            return Stream.empty();
        }
    }

    /** What metadata-stream says that it has yet to read: the offsets that it commits may be minutes older. */
    private static long unfolded(Target target) {
        return askFleet(target, "/api/overview")
                .path("stages")
                .valueStream()
                .filter(stage -> stage.path("stage").asText().equals(Role.METADATA_STREAM.label()))
                .mapToLong(stage -> stage.path("lag").asLong(Long.MAX_VALUE))
                .findFirst()
                .orElse(Long.MAX_VALUE);
    }

    private static Map<String, String> rules(Target target) {
        Map<String, String> problems = new TreeMap<>();
        for (JsonNode rule : askFleet(target, "/api/rules")) {
            if (rule.has("problem")) {
                problems.put(rule.path("rule").asText(), rule.path("problem").asText());
            }
        }
        return problems;
    }

    private static JsonNode askFleet(Target target, String path) {
        try {
            return target.one(Role.METADATA_STREAM)
                    .get(path, Duration.ofSeconds(2))
                    .as(JsonNode.class);
        } catch (IOException | Problem e) {
            // Its line among the processes says why.
            return MissingNode.getInstance();
        }
    }
}
