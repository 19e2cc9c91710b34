package io.sensorline.cli.install;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.secrets.LocalSecrets;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;

/** A local installation's folder, and what it remembers from one start to the next. */
public record Installation(Path dir, Facts facts) {
    private static final int VERSION = 1;
    private static final String FACTS = "installation.json";
    private static final String LOOPBACK = "127.0.0.1";

    /**
     * What is in {@value #FACTS}.
     *
     * @param demo fixed when the folder is made, so that simulated readings and real ones never mix
     * @param config the settings file, if not the one in the folder
     */
    public record Facts(
            int version,
            boolean demo,
            String clusterId,
            int portBase,
            @Nullable String config) {}

    public static Optional<Installation> find(Path dir) throws IOException {
        Path whole = Files.exists(dir) ? dir.toRealPath() : dir.toAbsolutePath().normalize();
        Optional<Facts> facts = JsonFile.read(whole.resolve(FACTS), Facts.class);
        facts.ifPresent(found -> NewerFormat.check(whole.resolve(FACTS).toString(), found.version(), VERSION));
        return facts.map(found -> new Installation(whole, found));
    }

    /** The installation in the folder, or a new one, with any changes that were asked for. Nothing is saved yet. */
    public static Installation plan(
            Path dir, boolean demo, int defaultPortBase, @Nullable Integer portBase, @Nullable Path config)
            throws IOException {
        Optional<Installation> found = find(dir);
        Facts before = found.map(Installation::facts)
                .orElse(new Facts(VERSION, demo, Uuid.randomUuid().toString(), defaultPortBase, null));
        if (before.demo() && !demo) {
            throw new Problem(dir + " holds a demo, with simulated readings. Add --demo, or choose another --dir");
        }
        if (demo && (found.isEmpty() ? Files.exists(dir.resolve("metricas")) : !before.demo())) {
            throw new Problem(dir + " holds real readings, and the demo's are simulated. Choose another --dir");
        }
        int base = requireNonNullElse(portBase, before.portBase());
        if (base < 1024 || base + Program.PORTS > 65_536) {
            throw new Problem("--port-base: expected a port from 1024 to " + (65_536 - Program.PORTS));
        }
        String settings = config == null
                ? before.config()
                : config.toAbsolutePath().normalize().toString();
        Path whole = found.map(Installation::dir).orElse(dir.toAbsolutePath().normalize());
        return new Installation(whole, new Facts(VERSION, demo, before.clusterId(), base, settings));
    }

    /** Saves the facts, and the settings for the processes: one that restarts must not meet a half-edited file. */
    public Installation save(String settings) throws IOException {
        Path snapshot = runDir().resolve(SettingsFile.LOCATION);
        Files.createDirectories(snapshot.getParent());
        Files.createDirectories(dir.resolve("metricas"));
        Files.createDirectories(dir.resolve("logs"));
        JsonFile.write(dir.resolve(FACTS), facts);
        Files.deleteIfExists(snapshot);
        if (SettingsFile.checkShape(settings)) {
            Files.writeString(snapshot, settings);
        }
        return new Installation(dir.toRealPath(), facts);
    }

    public Path settingsFile() {
        return facts.config() == null ? dir.resolve("sensorline.yaml") : Path.of(facts.config());
    }

    /** The text of the settings file. The one in the folder need not exist. */
    public String settingsText() {
        return facts.config() == null && !Files.exists(settingsFile()) ? "" : SettingsFile.read(settingsFile());
    }

    /** The text that the processes were last started with. */
    public String savedSettingsText() throws IOException {
        Path snapshot = runDir().resolve(SettingsFile.LOCATION);
        return Files.exists(snapshot) ? Files.readString(snapshot) : "";
    }

    /** The settings that all processes get from the installation, and not from the file. */
    public Map<String, String> overrides() {
        Map<String, String> overrides = new TreeMap<>(facts.demo() ? Demo.settings() : Map.of());
        overrides.put("sensorline.dir", dir.toString().replace("$", "\\$"));
        overrides.put("sensorline.demo", Boolean.toString(facts.demo()));
        return overrides;
    }

    public Map<String, String> overrides(Program program) {
        Map<String, String> overrides = overrides();
        int base = facts.portBase();
        if (program.isBroker()) {
            overrides.put("sensorline.broker.id", Integer.toString(program.brokerId()));
            overrides.put("sensorline.broker.cluster-id", facts.clusterId());
            overrides.put(
                    "sensorline.broker.hosts",
                    eachBroker(broker ->
                            broker.clientPort(base) + ":" + broker.controllerPort(base) + ":" + broker.httpPort(base)));
        } else {
            overrides.put("kafka.bootstrap.servers", bootstrap());
            overrides.put(
                    "sensorline.fleet.history-url", url(Program.ARCHIVE_SINK).toString());
            overrides.putAll(new LocalSecrets(this).overrides(program));
            overrides.put("quarkus.http.port", Integer.toString(program.httpPort(base)));
        }
        return overrides;
    }

    public String bootstrap() {
        return eachBroker(broker -> Integer.toString(broker.clientPort(facts.portBase())));
    }

    public URI url(Program program) {
        String scheme = !program.isBroker() && new LocalSecrets(this).areUsed() ? "https://" : "http://";
        return URI.create(scheme + LOOPBACK + ":" + program.httpPort(facts.portBase()));
    }

    public Path log(String name) {
        return dir.resolve("logs").resolve(name + ".log");
    }

    /** The processes' working directory. Nothing in it need be kept. */
    public Path runDir() {
        return dir.resolve("run");
    }

    public void checkPortsFree() throws IOException {
        for (int port = facts.portBase(); port < facts.portBase() + Program.PORTS; port++) {
            if (!isFree(port)) {
                throw new Problem("port " + port + " is in use. Free it, or choose " + Program.PORTS
                        + " other ports in a row with --port-base");
            }
        }
    }

    public static boolean isFree(int port) throws IOException {
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            return true;
        } catch (BindException inUse) {
            return false;
        }
    }

    private static String eachBroker(Function<Program, String> ports) {
        return Program.brokers().stream()
                .map(broker -> LOOPBACK + ":" + ports.apply(broker))
                .collect(Collectors.joining(","));
    }
}
