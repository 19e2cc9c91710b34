package io.sensorline.campaign.rig;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Three nodes and a PC, with the product on them. */
public final class Site implements AutoCloseable {
    /** The metric that the site's one rule makes urgent. */
    public static final String URGENT_METRIC = "Humo";

    public static final String FOLLOWED_FILE = "followed.log";
    public static final String ARCHIVE_FILE = "archive.log";

    /**
     * What to build.
     *
     * @param home the product's package
     * @param isolated whether the campaign is root in namespaces of its own
     * @param settings for every program, over the campaign's own
     * @param classCache where the programs keep archives of their classes, which they write when they stop in order
     */
    public record Plan(
            Path home,
            Path dir,
            boolean isolated,
            long seed,
            Map<String, String> settings,
            @Nullable Path classCache) {
        Path machines() {
            return dir.resolve("machines");
        }

        Path logs() {
            return dir.resolve("logs");
        }
    }

    private final Plan plan;
    private final @Nullable Hub hub;
    private final List<Machine> nodes;
    private final Machine pc;
    private final Installer installer;
    private final Keys keys;
    private final Repeater supervisor;
    private boolean keepDisks;

    public Site(Plan plan) throws IOException {
        this.plan = plan;
        Files.createDirectories(plan.logs());
        Files.createDirectory(plan.machines());
        if (plan.classCache() != null) {
            Files.createDirectories(plan.classCache());
        }
        hub = plan.isolated() ? new Hub(plan.seed()) : null;
        nodes = IntStream.rangeClosed(1, 3)
                .mapToObj(id -> new Machine("pi" + id, id, plan.machines(), plan.isolated()))
                .toList();
        pc = new Machine("pc", 4, plan.machines(), plan.isolated());
        installer = new Installer(plan, nodes);
        for (Machine node : nodes) {
            installer.install(Role.BROKER, node);
            installer.install(Role.GATEWAY, node);
            installer.install(node.number() < 3 ? Role.ROUTER : Role.METADATA, node);
        }
        installer.install(Role.ARCHIVE, pc);
        keys = installer.makeKeys();
        supervisor = new Repeater("supervisor", () -> {
            services().forEach(Service::revive);
            Wait.sleep(Duration.ofSeconds(1));
        });
    }

    public List<Machine> nodes() {
        return nodes;
    }

    public Machine pc() {
        return pc;
    }

    public List<Machine> machines() {
        return Stream.concat(nodes.stream(), Stream.of(pc)).toList();
    }

    public List<Service> services() {
        return machines().stream()
                .flatMap(machine -> machine.services().stream())
                .toList();
    }

    public List<Service> services(Role role) {
        return services().stream().filter(service -> service.role() == role).toList();
    }

    public Hub hub() {
        return requireNonNull(hub, "loopback has no hub");
    }

    public Keys keys() {
        return keys;
    }

    public List<Integer> brokerPorts() {
        return installer.clientPorts();
    }

    /** Undoes a fault that was given up halfway, so that what is merely held up is not taken for lost. */
    public void restore() {
        if (hub != null) {
            hub.mend();
        }
        machines().forEach(Machine::restore);
    }

    /** Leaves the machines' data behind, for a look at what went wrong. */
    public synchronized void keepDisks() {
        keepDisks = true;
    }

    /** Any thread may call this, at any time, and more than once. */
    @Override
    public synchronized void close() {
        services().forEach(Service::close);
        machines().forEach(machine -> machine.disk().close());
        if (hub != null) {
            hub.close();
        }
        if (!keepDisks) {
            Shell.run("rm -rf \"$1\"", plan.machines());
        }
        supervisor.close();
    }
}
