package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Keys;
import io.sensorline.cli.secrets.Secrets;
import io.sensorline.cli.secrets.Site;
import io.sensorline.core.security.Credentials;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes secrets for an installation that is put together by hand. */
@Command(
        name = "secrets",
        description = "Make certificates and tokens. Run again, it keeps what exists and adds what is named.")
final class MakeSecrets implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "DIR", description = "The folder of secrets. Default: ./secrets")
    Path out = Path.of("secrets");

    @Option(names = "--kafka", paramLabel = "HOST:PORT,...", description = "The brokers' client ports.")
    @Nullable
    String bootstrap;

    @Option(
            names = "--own-kafka",
            paramLabel = "FILE",
            description = "Instead: the client properties of a Kafka that is not Sensorline's.")
    @Nullable
    Path ownKafka;

    @Parameters(
            paramLabel = "NAME=HOST:PORT,...",
            description = "A program and its HTTP addresses, such as sensor-gateway-robot=192.168.1.20:8480.")
    List<String> programs = new ArrayList<>();

    @Option(
            names = "--rotate",
            paramLabel = "NAME",
            description = "Replace the secrets of a program, of reader or admin, the write, read or monitor token, or"
                    + " all. It may be repeated.")
    List<String> rotated = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Secrets secrets = new Secrets(out);
        Site before = secrets.site();
        Map<String, List<String>> named = new TreeMap<>();
        for (String program : programs) {
            String[] parts = program.split("=", 2);
            List<String> addresses = named.computeIfAbsent(parts[0], _ -> new ArrayList<>());
            if (parts.length == 2) {
                addresses.addAll(List.of(parts[1].strip().split(" *, *", -1)));
            }
        }
        before.programs().forEach(named::putIfAbsent);
        if (named.isEmpty()) {
            throw new Problem("name the programs, as in: sensorline secrets --kafka pi1:9092 broker=pi1:9094"
                    + " sensor-gateway=pi1:8480. docs/security.md has a whole example");
        }
        Site site = new Site(kafka(before), named);
        if (rotated.contains(Secrets.ALL)) {
            // First, since it alone can do without the old authority.
            secrets.rotate(Secrets.ALL);
        }
        secrets.write(site);
        for (String name : rotated) {
            if (!name.equals(Secrets.ALL)) {
                secrets.rotate(name);
            }
        }
        report(secrets.changed());
        return 0;
    }

    private Map<String, String> kafka(Site before) throws IOException {
        if (bootstrap != null && ownKafka != null) {
            throw new Problem("give --kafka or --own-kafka, not both");
        }
        if (ownKafka != null) {
            Properties file = new Properties();
            file.load(new StringReader(Keys.read(ownKafka)));
            if (!file.containsKey("bootstrap.servers")) {
                throw new Problem(ownKafka + " has no bootstrap.servers");
            }
            file.putIfAbsent("security.protocol", "PLAINTEXT");
            return file.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, file::getProperty));
        }
        if (bootstrap != null && !bootstrap.matches("[^\\s,/]+:\\d+(, ?[^\\s,/]+:\\d+)*")) {
            throw new Problem("--kafka: expected HOST:PORT,..., found \"" + bootstrap + "\"");
        }
        return bootstrap == null ? before.kafka() : Map.of("bootstrap.servers", bootstrap);
    }

    private void report(Set<Path> changed) {
        Path root = out.toAbsolutePath().normalize();
        List<String> names = changed.stream()
                .map(file -> root.relativize(file).getName(0).toString())
                .filter(name -> !name.startsWith(".") && !name.equals("site.json"))
                .distinct()
                .toList();
        if (names.isEmpty()) {
            System.out.println("Nothing in " + out + " needed to change.");
        } else {
            System.out.println("Written in " + out + ": " + String.join(", ", names));
            System.out.println("Copy each program's folder to its machine, name it in " + Credentials.KEY
                    + ", and restart the program.");
        }
    }
}
