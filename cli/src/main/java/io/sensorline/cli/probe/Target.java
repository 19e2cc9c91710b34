package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.secrets.LocalSecrets;
import io.sensorline.core.security.Role;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An installation as the command reaches it, on this machine or on others.
 *
 * @param brokers the settings of a Kafka client; empty if only an HTTP address is known
 */
public record Target(List<Endpoint> endpoints, Map<String, String> brokers, Optional<Installation> local) {
    public static Target of(Installation installation) {
        Keys keys = new LocalSecrets(installation).keys();
        List<Endpoint> endpoints = Stream.of(Program.values())
                .map(program -> new Endpoint(
                        Role.ofName(program.processName()).orElseThrow(),
                        program.processName(),
                        installation.url(program),
                        keys))
                .toList();
        return new Target(endpoints, Map.of("bootstrap.servers", installation.bootstrap()), Optional.of(installation));
    }

    public static Target remote(Map<String, List<URI>> services, Keys keys, Map<String, String> brokers) {
        List<Endpoint> endpoints = new ArrayList<>();
        for (Role role : Role.programs()) {
            for (URI url : services.getOrDefault(role.label(), List.of())) {
                endpoints.add(new Endpoint(role, role.label() + "@" + url.getHost(), url, keys));
            }
        }
        return new Target(endpoints, brokers, Optional.empty());
    }

    /** Empty if the address of none is known. */
    public List<Endpoint> all(Role role) {
        return endpoints.stream().filter(endpoint -> endpoint.role() == role).toList();
    }

    /** Of a local installation. */
    public Endpoint endpoint(Program program) {
        return endpoints.stream()
                .filter(endpoint -> endpoint.name().equals(program.processName()))
                .findFirst()
                .orElseThrow();
    }

    /** The first that is ready, or else the first. */
    public Endpoint one(Role role) {
        List<Endpoint> all = all(role);
        if (all.isEmpty()) {
            throw new Problem("the address of the " + role.label() + " is not known. Give --url or --client");
        }
        return all.stream()
                .filter(endpoint -> all.size() == 1 || Health.of(endpoint).ready())
                .findFirst()
                .orElse(all.getFirst());
    }

    /** The settings of a Kafka client. */
    public Map<String, Object> kafka() {
        if (brokers.isEmpty()) {
            throw new Problem("this needs the brokers, which --url does not name. Give --client FILE");
        }
        return Map.copyOf(brokers);
    }

    @Override
    public String toString() {
        return endpoints.stream().map(Endpoint::name).toList().toString();
    }
}
