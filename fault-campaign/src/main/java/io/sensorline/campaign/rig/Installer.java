package io.sensorline.campaign.rig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.Uuid;

/** Gives each program its settings, and puts it on its machine. */
final class Installer {
    /** At this level the group coordinator logs each rebalance. */
    private static final String COORDINATOR_LOG =
            "org.slf4j.simpleLogger.log.org.apache.kafka.coordinator.group.GroupMetadataManager";

    private record Broker(String address, int clientPort, int controllerPort, int httpPort) {
        String clientAddress() {
            return address + ":" + clientPort;
        }

        String entry() {
            return clientAddress() + ":" + controllerPort + ":" + httpPort;
        }
    }

    private final Site.Plan plan;
    private final Ports ports = new Ports();
    private final String clusterId = Uuid.randomUuid().toString();
    private final List<Broker> brokers;
    private final Map<Role, List<String>> addresses = new EnumMap<>(Role.class);
    private final Keys keys;

    Installer(Site.Plan plan, List<Machine> nodes) {
        this.plan = plan;
        this.keys = new Keys(plan.machines().resolve("secrets").toAbsolutePath());
        this.brokers = nodes.stream()
                .map(node -> new Broker(node.address(), ports.take(), ports.take(), ports.take()))
                .toList();
    }

    /** Makes the secrets of all that has been installed. */
    Keys makeKeys() {
        keys.make(plan.home(), bootstrap(), addresses);
        return keys;
    }

    private String bootstrap() {
        return brokers.stream().map(Broker::clientAddress).collect(Collectors.joining(","));
    }

    List<Integer> clientPorts() {
        return brokers.stream().map(Broker::clientPort).toList();
    }

    void install(Role role, Machine machine) {
        String name = Service.name(role, machine);
        Path scratch = plan.machines().resolve(name);
        int httpPort = role == Role.BROKER ? brokers.get(machine.number() - 1).httpPort() : ports.take();

        addresses.computeIfAbsent(role, _ -> new ArrayList<>()).add(machine.address() + ":" + httpPort);
        Map<String, String> settings = new TreeMap<>();
        settings.put("sensorline.security.dir", keys.folderOf(role).toString());
        settings.put("sensorline.dir", machine.disk().folder().toString());
        settings.put("sensorline.zone", "UTC");
        settings.put("sensorline.rules.smoke.metric", Site.URGENT_METRIC);
        if (role == Role.BROKER) {
            settings.put("sensorline.broker.id", Integer.toString(machine.number()));
            settings.put("sensorline.broker.cluster-id", clusterId);
            settings.put(
                    "sensorline.broker.hosts",
                    brokers.stream().map(Broker::entry).collect(Collectors.joining(",")));
            settings.put(COORDINATOR_LOG, "info");
        } else {
            settings.put("kafka.bootstrap.servers", bootstrap());
            settings.put("quarkus.http.host", machine.address());
            settings.put("quarkus.http.port", Integer.toString(httpPort));
            settings.put("sensorline.gateway.name", machine.name());
            settings.put("sensorline.gateway.files", Site.FOLLOWED_FILE);
            settings.put("sensorline.router.name", machine.name());
            settings.put("sensorline.archive.file", Site.ARCHIVE_FILE);
        }
        settings.putAll(plan.settings());

        List<String> command = new ArrayList<>(machine.enter());
        command.addAll(List.of(plan.home().resolve("bin/sensorline-run").toString(), role.program()));
        // No process lives long enough here to repay the second compiler.
        command.add("-XX:TieredStopAtLevel=1");
        command.addAll(classArchive(name));
        settings.forEach((key, value) -> command.add("-D" + key + "=" + value));
        machine.services()
                .add(new Service(
                        role, machine, httpPort, command, scratch, plan.logs().resolve(name + ".log")));
    }

    /** Java passes over an archive that was made from other jars. */
    private List<String> classArchive(String name) {
        if (plan.classCache() == null) {
            return List.of();
        }
        Path archive = plan.classCache().toAbsolutePath().resolve(name + ".jsa");
        return List.of((Files.exists(archive) ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=") + archive);
    }
}
