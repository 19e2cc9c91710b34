package io.sensorline.cli.deploy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the Kustomize files that fit the hand-written ones in {@code k8s/} to a site's machines. */
final class Manifests {
    private static final String SITE = """
            # Written by `sensorline k8s init`. For changes of your own, make an overlay on this folder.
            namespace: sensorline
            resources:
            %s
            components: [images]
            # Each name gets a hash of its content, so a change rolls the pods that use it.
            configMapGenerator:
              - { name: site, envs: [generated/site.env] }
              - { name: targets, files: [generated/targets.json] }
            secretGenerator:
              - { name: monitor, files: [secrets/ca.pem, secrets/monitor.token] }
            %s
            patches:
              - path: generated/places.yaml
            """;

    private static final String GATEWAY = """
            resources: [../../k8s/gateway]
            components: [%s]
            nameSuffix: -%s
            labels:
              - { pairs: { app.kubernetes.io/instance: "%2$s" }, includeSelectors: true }
            patches:
              - path: place.yaml
            """;

    private static final String PLACE = """
            ---
            apiVersion: apps/v1
            kind: %s
            metadata: { name: %s }
            spec:
              template:
                spec:
            %s""";

    private static final String VOLUME = """
            ---
            apiVersion: v1
            kind: PersistentVolume
            metadata: { name: sensorline-%s }
            spec:
              claimRef: { namespace: sensorline, name: data-%1$s }
              capacity: { storage: 16Gi }
              accessModes: [ReadWriteOnce]
              persistentVolumeReclaimPolicy: Retain
              hostPath: %s
              nodeAffinity: { required: %s }
            """;

    private final SiteFolder site;
    private final Plan plan;
    private final List<String> resources = new ArrayList<>();
    private final Set<String> secrets = new LinkedHashSet<>();

    Manifests(SiteFolder site, Plan plan) {
        this.site = site;
        this.plan = plan;
    }

    void write(Path home, SiteSettings settings) throws IOException {
        Folders.copy(home.resolve("k8s"), site.generated().resolve("k8s"));
        Folders.copy(home.resolve("monitoring"), site.generated().resolve("monitoring"));
        Folders.write(site.generated().resolve("site.env"), new Wiring(plan).environment());
        resources.add("k8s/" + layout());
        StringBuilder volumes = new StringBuilder();
        for (Placement placed : plan.placements()) {
            if (placed.robot()) {
                continue;
            }
            String folder = SiteFolder.SECRETS + "/" + placed.identity() + "/";
            addSecret(
                    placed.identity(),
                    Folders.names(site.root().resolve(folder)).stream().map(file -> folder + file));
            writeSettings(placed.part().isKafka() ? Part.BROKER : placed.part(), settings);
            if (placed.part().isKafka()) {
                volumes.append(VOLUME.formatted(
                        placed.part().label() + "-" + placed.number(),
                        hostPath(placed.machine()),
                        nodes(List.of(placed))));
            } else if (placed.part() == Part.SENSOR_GATEWAY) {
                writeGateway(placed, settings.hasChips(placed.machine()));
            }
        }
        if (!volumes.isEmpty()) {
            Folders.write(site.generated().resolve("volumes.yaml"), volumes.toString());
            resources.add("volumes.yaml");
        }
        writePlaces();
        Folders.write(
                site.root().resolve(SiteFolder.KUSTOMIZATION),
                SITE.formatted(
                        resources.stream().map(path -> "  - generated/" + path).collect(Collectors.joining("\n")),
                        String.join("\n", secrets)));
    }

    private String layout() {
        if (!plan.kafka().isEmpty()) {
            return "layouts/existing-kafka";
        }
        boolean onPis = plan.placements(Part.BROKER).stream()
                .anyMatch(broker -> plan.pis().contains(broker.machine()));
        if (plan.controllers().isEmpty()) {
            return onPis ? "base" : "layouts/kafka-elsewhere";
        }
        return onPis ? "layouts/controllers-elsewhere" : "layouts/apart";
    }

    private void writeSettings(Part part, SiteSettings settings) throws IOException {
        String file = SiteFolder.GENERATED + "/settings/" + part.label() + ".yaml";
        Folders.write(site.root().resolve(file), settings.textFor(List.of(part)));
        addSecret("settings-" + part.label(), Stream.of("application.yaml=" + file));
    }

    private void writeGateway(Placement gateway, boolean hasChips) throws IOException {
        Machine pi = gateway.machine();
        String spec = affinity(List.of(gateway))
                + dataVolume(pi)
                + secretVolume("secrets", gateway.identity())
                + secretVolume("sensors", "sensors-" + pi.name());
        if (hasChips) {
            spec += "securityContext: { supplementalGroups: ["
                    + plan.i2cGroups().get(pi.name()) + "] }\n";
        }
        String path = "gateways/" + pi.name();
        Path folder = site.generated().resolve(path);
        Folders.write(
                folder.resolve(SiteFolder.KUSTOMIZATION),
                GATEWAY.formatted(hasChips ? "../../k8s/i2c" : "", pi.name()));
        Folders.write(
                folder.resolve("place.yaml"), place("DaemonSet", gateway.part().label(), spec));
        resources.add(path);
        addSecret("sensors-" + pi.name(), Stream.of("sensors.yaml=" + SiteFolder.sensorsFile(pi)));
    }

    private void writePlaces() throws IOException {
        StringBuilder places = new StringBuilder();
        for (Part part : List.of(Part.PRIORITY_ROUTER, Part.METADATA_STREAM, Part.ARCHIVE_SINK)) {
            List<Placement> placed = plan.placements(part);
            String data = part == Part.PRIORITY_ROUTER
                    ? ""
                    : dataVolume(placed.getFirst().machine());
            places.append(place("Deployment", part.label(), affinity(placed) + data));
        }
        if (plan.monitoring() == Plan.Monitoring.PROMETHEUS) {
            resources.add("k8s/prometheus");
            places.append(place("Deployment", "prometheus", affinity(plan.placements(Part.ARCHIVE_SINK))));
        } else if (plan.monitoring() == Plan.Monitoring.OPERATOR) {
            resources.add("k8s/pod-monitor");
        }
        Folders.write(site.generated().resolve("places.yaml"), places.toString());
    }

    private void addSecret(String name, Stream<String> files) {
        secrets.add("  - { name: " + name + ", files: [" + files.collect(Collectors.joining(", ")) + "] }");
    }

    private static String place(String kind, String name, String podSpec) {
        return PLACE.formatted(kind, name, podSpec.indent(6));
    }

    private static String affinity(List<Placement> placed) {
        return "affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: " + nodes(placed)
                + " } }\n";
    }

    private static String nodes(List<Placement> placed) {
        return placed.stream()
                .map(one -> '"' + one.machine().name() + '"')
                .collect(Collectors.joining(
                        ", ",
                        "{ nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [",
                        "] }] }] }"));
    }

    private static String dataVolume(Machine machine) {
        return "volumes:\n  - { name: data, hostPath: " + hostPath(machine) + " }\n";
    }

    private static String secretVolume(String name, String secret) {
        return "  - { name: " + name + ", secret: { secretName: " + secret + ", defaultMode: 0440 } }\n";
    }

    private static String hostPath(Machine machine) {
        return "{ path: \"%s\", type: %s }"
                .formatted(machine.data(), machine.folder() == null ? "DirectoryOrCreate" : "Directory");
    }
}
