package io.sensorline.broker.node;

import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Role;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.BrokerSettings;
import io.sensorline.core.settings.Settings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;

/**
 * The cluster's nodes, and which of them this one is. Every broker holds a replica of every partition.
 *
 * @param controllers the same as the brokers, unless they run apart
 * @param bind the address that this node listens on
 * @param credentials empty only if that is loopback
 */
public record Layout(
        Uuid clusterId,
        List<Host> brokers,
        List<Host> controllers,
        Host self,
        String bind,
        Path folder,
        Optional<Credentials> credentials) {

    public static Layout of(Settings settings) {
        BrokerSettings broker = settings.broker();
        boolean together = broker.controllers().isEmpty();
        List<Host> brokers = hosts(
                "hosts",
                broker.hosts().orElseThrow(() -> missing("hosts")),
                (place, entry) -> Host.broker(place, entry, together));
        List<Host> controllers = broker.controllers()
                .map(entries -> hosts("controllers", entries, Host::controller))
                .orElse(brokers);
        checkDistinct(all(brokers, controllers));

        boolean onlyController = broker.role() == BrokerSettings.Kind.CONTROLLER;
        if (onlyController && together) {
            throw missing("controllers");
        }
        List<Host> own = onlyController ? controllers : brokers;
        int place = broker.id().orElseThrow(() -> missing("id"));
        if (place > own.size()) {
            throw new BadSettings("sensorline.broker.id: expected a place in sensorline.broker."
                    + (onlyController ? "controllers" : "hosts") + ", from 1 to " + own.size() + ", found " + place);
        }
        Host self = own.get(place - 1);
        String bind = broker.bind().orElse(self.name());
        return new Layout(
                clusterId(broker.clusterId().orElseThrow(() -> missing("cluster-id"))),
                brokers,
                controllers,
                self,
                bind.contains(":") && !bind.startsWith("[") ? "[" + bind + "]" : bind,
                settings.dir()
                        .resolve((onlyController ? "controller-" : "broker-") + place)
                        .toAbsolutePath()
                        .normalize(),
                Credentials.required(settings, Role.BROKER, bind));
    }

    public int id() {
        return self.id();
    }

    /** Every other node, of either role. */
    public List<Host> peers() {
        return all(brokers, controllers).stream()
                .filter(host -> !host.equals(self))
                .toList();
    }

    public boolean isApart() {
        return !brokers.equals(controllers);
    }

    public int replicas() {
        return brokers.size();
    }

    /** Of the replicas. */
    public int majority() {
        return replicas() / 2 + 1;
    }

    /** Whether this node can do its work with just these others running. A controller needs no broker. */
    public boolean hasQuorum(Set<Host> others) {
        Predicate<List<Host>> mostRun = hosts -> 2
                        * hosts.stream()
                                .filter(host -> host.equals(self) || others.contains(host))
                                .count()
                > hosts.size();
        return mostRun.test(controllers) && (!self.isBroker() || mostRun.test(brokers));
    }

    /** Kafka opens its client port only after it has joined the cluster, which is late to find it taken. */
    public void checkPortsAreFree() {
        for (int port : self.ports()) {
            try (ServerSocket socket = new ServerSocket()) {
                socket.bind(new InetSocketAddress(bind, port));
            } catch (IOException e) {
                throw new CannotStart("cannot listen on " + bind + ":" + port + ": " + e.getMessage());
            }
        }
    }

    private static List<Host> all(List<Host> brokers, List<Host> controllers) {
        return Stream.concat(brokers.stream(), controllers.stream()).distinct().toList();
    }

    private static List<Host> hosts(String key, List<String> entries, BiFunction<Integer, String, Host> parser) {
        if (entries.size() != 1 && entries.size() != 3) {
            throw new BadSettings(
                    "sensorline.broker." + key + ": expected three nodes, or one, found " + entries.size());
        }
        return IntStream.range(0, entries.size())
                .mapToObj(i -> parser.apply(i + 1, entries.get(i)))
                .toList();
    }

    private static void checkDistinct(List<Host> hosts) {
        Set<String> taken = new HashSet<>();
        for (Host host : hosts) {
            for (int port : host.ports()) {
                if (!taken.add(host.name() + ":" + port)) {
                    throw new BadSettings("sensorline.broker." + (host.isBroker() ? "hosts: " : "controllers: ")
                            + host.name() + ":" + port + " appears twice");
                }
            }
        }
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
