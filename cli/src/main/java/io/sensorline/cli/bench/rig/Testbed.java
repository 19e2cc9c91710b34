package io.sensorline.cli.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sensorline.cli.install.Home;
import io.sensorline.cli.probe.ClientFile;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Health;
import io.sensorline.cli.probe.Keys;
import io.sensorline.cli.secrets.Secrets;
import io.sensorline.cli.secrets.Site;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;

/**
 * Sensorline on loopback, started as an installation starts it and with the shipped settings. Broker, gateway and router
 * number n share the folder of "pi n", and metadata-stream is on the third.
 */
public final class Testbed implements Carrier, AutoCloseable {
    /** The metric whose every reading is urgent. */
    public static final String URGENT_METRIC = "Humo";

    /**
     * What to start.
     *
     * @param small whether the programs run as they do on a machine with 1 GB, even if this one has more
     * @param settings keys under {@code sensorline}
     */
    public record Shape(
            int partitions, int gateways, int routers, boolean tls, boolean small, Map<String, String> settings) {
        public static final Shape LOCAL = of(3, 1, 1, Map.of());

        public static Shape of(int partitions, int gateways, int routers, Map<String, String> settings) {
            return new Shape(partitions, gateways, routers, false, false, settings);
        }
    }

    private record Member(Role role, int number, int port) {
        String name() {
            return role.label() + "-" + number;
        }
    }

    private final Path dir;
    private final Shape shape;
    private final String clusterId = Uuid.randomUuid().toString();
    private final List<String> hosts = new ArrayList<>();
    private final Map<Member, Child> children =
            new ConcurrentSkipListMap<>(Comparator.comparing(Member::role).thenComparingInt(Member::number));
    private Keys keys = Keys.NONE;
    private Map<String, Object> kafka = Map.of();

    public Testbed(Path dir, Shape shape) {
        this.dir = dir;
        this.shape = shape;
    }

    /** Returns once all is ready. */
    public void start() throws IOException, InterruptedException {
        List<Member> members = new ArrayList<>();
        List<String> bootstrap = new ArrayList<>();
        Map<Role, Integer> counts =
                Map.of(Role.BROKER, 3, Role.SENSOR_GATEWAY, shape.gateways(), Role.PRIORITY_ROUTER, shape.routers());
        for (Role role : Role.programs()) {
            for (int number = 1; number <= counts.getOrDefault(role, 1); number++) {
                Member member = new Member(role, number, Ports.next());
                members.add(member);
                if (role == Role.BROKER) {
                    bootstrap.add(Ports.address(Ports.next()));
                    hosts.add(bootstrap.get(number - 1) + ":" + Ports.next() + ":" + member.port());
                }
            }
        }
        kafka = Map.of("bootstrap.servers", String.join(",", bootstrap));
        if (shape.tls()) {
            makeSecrets(String.join(",", bootstrap));
        }
        for (Member member : members) {
            launch(member);
        }
        awaitReady();
    }

    public void addRouter() throws IOException, InterruptedException {
        launch(new Member(Role.PRIORITY_ROUTER, endpoints(Role.PRIORITY_ROUTER).size() + 1, Ports.next()));
        awaitReady();
    }

    /** Stops the first process of the role, and returns the seconds from its new start until it is ready. */
    public double restart(Role role) throws IOException, InterruptedException {
        process(role).restart();
        long started = System.nanoTime();
        Until.holds(role.label(), 20, () -> Health.of(endpoint(role)).ready());
        double seconds = Until.secondsSince(started);
        awaitReady();
        return seconds;
    }

    public Shape shape() {
        return shape;
    }

    /** The settings of a Kafka client. */
    public Map<String, Object> kafka() {
        return kafka;
    }

    public Path pi(int number) {
        return dir.resolve("pi" + number);
    }

    /** A file that the gateway of that number follows, whatever the name. */
    public Path followed(int gateway, String name) {
        return pi(gateway).resolve("in").resolve(name + ".log");
    }

    public Endpoint endpoint(Role role) {
        return endpoints(role).getFirst();
    }

    public List<Endpoint> endpoints(Role role) {
        return members(role).map(this::endpoint).toList();
    }

    public Child process(Role role) {
        return processes(role).getFirst();
    }

    public List<Child> processes(Role role) {
        return members(role).map(member -> requireNonNull(children.get(member))).toList();
    }

    /** The sum of a process's series of that name. */
    public static double metric(Endpoint process, String name) throws IOException {
        return new String(process.get("/q/metrics", Duration.ofSeconds(30)).body(), UTF_8)
                .lines()
                .filter(line -> line.startsWith(name + " ") || line.startsWith(name + "{"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    @Override
    public String name() {
        return "Sensorline";
    }

    @Override
    public Path input() {
        return followed(1, "input");
    }

    @Override
    public Path output() {
        return dir.resolve("pc/metricas/agrupacion_metricas.log");
    }

    @Override
    public List<Child> processes() {
        return List.copyOf(children.values());
    }

    @Override
    public long brokerBytes() throws IOException {
        return Carrier.logBytes(pi(1).resolve("broker-1"), "");
    }

    @Override
    public void close() {
        children.values().forEach(Child::kill);
    }

    private void awaitReady() throws IOException, InterruptedException {
        for (Member member : children.keySet()) {
            Until.holds(member.name() + " to be ready", 200, Duration.ofMinutes(5), () -> {
                children.values().forEach(Child::checkAlive);
                return Health.of(endpoint(member)).ready();
            });
        }
    }

    private Stream<Member> members(Role role) {
        return children.keySet().stream().filter(member -> member.role() == role);
    }

    private Endpoint endpoint(Member member) {
        URI url = URI.create((shape.tls() ? "https://" : "http://") + Ports.address(member.port()));
        return new Endpoint(member.role(), member.name(), url, keys);
    }

    private void makeSecrets(String bootstrap) throws IOException {
        Map<String, List<String>> programs =
                Role.programs().stream().collect(Collectors.toMap(Role::label, _ -> List.of("127.0.0.1")));
        new Secrets(dir.resolve("secrets")).write(new Site(bootstrap, programs));
        ClientFile client = ClientFile.read(dir.resolve("secrets").resolve(Secrets.CLIENT_FILE));
        keys = new Keys(Optional.of(client.ca()), client.tokens());
        kafka = Map.copyOf(client.kafka());
    }

    private void launch(Member member) throws IOException {
        Path machine = switch (member.role()) {
            case METADATA_STREAM -> pi(3);
            case ARCHIVE_SINK -> dir.resolve("pc");
            default -> pi(member.number());
        };
        Files.createDirectories(machine.resolve("in"));
        Map<String, String> settings = new TreeMap<>(shape.settings());
        settings.put("dir", machine.toString().replace("$", "\\$"));
        settings.put("zone", "UTC");
        settings.put("partitions", Integer.toString(shape.partitions()));
        settings.put("rules.smoke.metric", URGENT_METRIC);
        settings.put("rules.overheating.metric", "Temperatura");
        settings.put("rules.overheating.above", "45");
        settings.put("gateway.name", "pi" + member.number());
        settings.put("gateway.files", "in/*.log");
        settings.put("router.name", "pi" + member.number());
        if (shape.tls()) {
            settings.put(
                    "security.dir",
                    dir.resolve("secrets").resolve(member.role().label()).toString());
        }
        List<String> command = new ArrayList<>(
                List.of(Home.resolve(Home.RUN).toString(), member.role().label(), Child.GC_LOG));
        if (shape.small()) {
            command.addAll(0, List.of("env", "SMALL_MACHINE=1"));
        }
        if (member.role() == Role.BROKER) {
            settings.put("broker.id", Integer.toString(member.number()));
            settings.put("broker.cluster-id", clusterId);
            settings.put("broker.hosts", String.join(",", hosts));
        } else {
            command.add("-Dkafka.bootstrap.servers=" + kafka.get("bootstrap.servers"));
            command.add("-Dquarkus.http.port=" + member.port());
        }
        settings.forEach((key, value) -> command.add("-Dsensorline." + key + "=" + value));
        children.put(member, new Child(dir.resolve("run").resolve(member.name()), command));
    }
}
