package io.sensorline.broker.node;

import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.BrokerSettings;
import io.sensorline.core.settings.Settings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;

/** The cluster's nodes, and which of them this one is. Every node holds a replica of every partition. */
public record Layout(Uuid clusterId, List<Host> hosts, Host self, Path folder) {
    public static Layout of(Settings settings) {
        BrokerSettings broker = settings.broker();
        List<Host> hosts = hosts(broker.hosts().orElseThrow(() -> missing("hosts")));
        int id = broker.id().orElseThrow(() -> missing("id"));
        if (id > hosts.size()) {
            throw new BadSettings("sensorline.broker.id: expected a place in sensorline.broker.hosts, from 1 to "
                    + hosts.size() + ", found " + id);
        }
        return new Layout(
                clusterId(broker.clusterId().orElseThrow(() -> missing("cluster-id"))),
                hosts,
                hosts.get(id - 1),
                settings.dir().resolve("broker-" + id).toAbsolutePath().normalize());
    }

    public int id() {
        return self.id();
    }

    public List<Host> peers() {
        return hosts.stream().filter(host -> !host.equals(self)).toList();
    }

    public int replicas() {
        return hosts.size();
    }

    public int majority() {
        return replicas() / 2 + 1;
    }

    private static List<Host> hosts(List<String> entries) {
        if (entries.size() != 1 && entries.size() != 3) {
            throw new BadSettings("sensorline.broker.hosts: expected three nodes, or one, found " + entries.size());
        }
        List<Host> hosts = IntStream.range(0, entries.size())
                .mapToObj(i -> Host.parse(i + 1, entries.get(i)))
                .toList();
        Set<String> taken = new HashSet<>();
        for (Host host : hosts) {
            for (String address : List.of(host.clientAddress(), host.controllerAddress(), host.httpAddress())) {
                if (!taken.add(address)) {
                    throw new BadSettings("sensorline.broker.hosts: " + address + " appears twice");
                }
            }
        }
        return hosts;
    }

    private static Uuid clusterId(String text) {
        try {
            return Uuid.fromString(text);
        } catch (IllegalArgumentException e) {
            throw new BadSettings("sensorline.broker.cluster-id: expected 16 bytes in URL-safe Base64, such as "
                    + Uuid.randomUuid() + ", found \"" + text + "\"");
        }
    }

    private static BadSettings missing(String key) {
        return new BadSettings("sensorline.broker." + key + ": needs a value");
    }
}
