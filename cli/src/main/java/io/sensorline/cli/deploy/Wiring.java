package io.sensorline.cli.deploy;

import io.sensorline.cli.secrets.Site;
import io.sensorline.core.records.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** How a site's programs find each other: by fixed addresses alone, under k3s and systemd alike. */
record Wiring(Plan plan) {
    /** The settings that follow from the plan, as lines of {@code NAME=value}. */
    String environment() {
        Map<String, String> variables = new LinkedHashMap<>();
        // Not the machine's own address, which it may lack while WiFi is down.
        variables.put("QUARKUS_HTTP_HOST", "0.0.0.0");
        variables.put("KAFKA_BOOTSTRAP_SERVERS", bootstrap());
        variables.put("SENSORLINE_FLEET_HISTORY_URL", "https://" + each(Part.ARCHIVE_SINK, Placement::http));
        if (plan.kafka().isEmpty()) {
            variables.put("SENSORLINE_BROKER_BIND", "0.0.0.0");
            variables.put("SENSORLINE_BROKER_CLUSTER_ID", plan.clusterId());
            variables.put(
                    "SENSORLINE_BROKER_HOSTS",
                    each(
                            Part.BROKER,
                            broker -> broker.machine().at(Part.CLIENT_PORT) + ":" + Part.CONTROLLER_PORT + ":"
                                    + Part.BROKER.httpPort()));
        }
        if (!plan.controllers().isEmpty()) {
            // A port of its own, so that a controller can share a machine with a broker.
            variables.put(
                    "SENSORLINE_BROKER_CONTROLLERS",
                    each(
                            Part.CONTROLLER,
                            controller -> controller.machine().at(Part.CONTROLLER_PORT + 1) + ":"
                                    + Part.CONTROLLER.httpPort()));
        }
        return lines(variables);
    }

    /** Who needs a certificate, and for which addresses. */
    Site identities(Map<String, String> existingKafka) {
        Map<String, List<String>> addresses = new TreeMap<>();
        for (Placement placed : plan.placements()) {
            List<String> own = addresses.computeIfAbsent(placed.identity(), _ -> new ArrayList<>());
            // With no port, commands do not expect an answer from it.
            String address = placed.robot() ? placed.machine().address() : placed.http();
            if (address != null) {
                own.add(address);
            }
        }
        if (plan.kafka().isEmpty()) {
            return new Site(bootstrap(), addresses);
        }
        Map<String, String> kafka = new TreeMap<>(existingKafka);
        kafka.put("bootstrap.servers", bootstrap());
        return new Site(kafka, addresses);
    }

    /** For Prometheus's {@code file_sd_configs}. A robot is left out, since it is no fault that it is away. */
    String targets() {
        return Json.text(plan.placements().stream()
                .filter(placed -> !placed.robot())
                .map(placed -> new Targets(
                        List.of(placed.http()),
                        new Labels(
                                "sensorline-" + placed.part().label(),
                                placed.machine().name())))
                .toList());
    }

    static String lines(Map<String, String> variables) {
        return variables.entrySet().stream().map(entry -> entry + "\n").collect(Collectors.joining());
    }

    private String bootstrap() {
        return plan.kafka().isEmpty()
                ? each(Part.BROKER, broker -> broker.machine().at(Part.CLIENT_PORT))
                : String.join(",", plan.kafka());
    }

    private String each(Part part, Function<Placement, String> entry) {
        return plan.placements(part).stream().map(entry).collect(Collectors.joining(","));
    }

    record Targets(List<String> targets, Labels labels) {}

    record Labels(String job, String machine) {}
}
