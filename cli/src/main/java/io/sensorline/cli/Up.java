package io.sensorline.cli;

import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.install.Startup;
import io.sensorline.cli.secrets.LocalSecrets;
import io.sensorline.core.settings.FilePattern;
import io.sensorline.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts a local installation. */
@Command(
        name = "up",
        description = "Run three brokers and the four services on this machine, and restart any that dies.")
final class Up implements Callable<Integer> {
    private static final int PORT_BASE = 8480;
    private static final int DEMO_PORT_BASE = 8580;

    @Mixin
    Place place = new Place();

    @Option(names = "--detach", description = "Return once all is ready, and leave it running.")
    boolean detach;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The settings file; it is remembered. Default: DIR/sensorline.yaml")
    @Nullable
    Path config;

    @Option(
            names = "--port-base",
            paramLabel = "N",
            description = "The first of " + Program.PORTS + " ports; it is remembered. Default: " + PORT_BASE + ", or "
                    + DEMO_PORT_BASE + " for the demo")
    @Nullable
    Integer portBase;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Installation planned = Installation.plan(
                place.folder(), place.demo, place.demo ? DEMO_PORT_BASE : PORT_BASE, portBase, config);
        Startup startup = new Startup(planned);
        List<Program> programs = List.of(Program.values());
        if (startup.isDone()) {
            Startup.awaitReady(planned, programs, () -> true);
            describe(planned, startup.settings(), "was running already");
            return 0;
        }
        Installation installation = startup.prepare();
        System.err.println("Starting three brokers and four services in " + installation.dir());
        Process supervisor = new Processes(installation).start(programs);
        if (!detach) {
            Down.atExit(supervisor);
        }
        Startup.awaitReady(installation, programs, supervisor::isAlive);
        describe(installation, startup.settings(), "is running");
        if (!detach) {
            System.out.println("Ctrl-C stops it.\n");
            if (place.demo) {
                DemoShow.run(installation, startup.settings().zone(), supervisor::isAlive);
            }
            supervisor.waitFor();
        }
        return 0;
    }

    private static void describe(Installation installation, Settings settings, String state) {
        Map<String, Object> rows = new LinkedHashMap<>();
        rows.put(
                "follows",
                settings.gateway().files().stream()
                        .map(file -> new FilePattern(settings.dir(), file).toString())
                        .collect(Collectors.joining(", ")));
        rows.put("takes", "POST " + installation.url(Program.SENSOR_GATEWAY) + "/readings and /readings/priority");
        rows.put("archive", settings.dir().resolve(settings.archive().file()) + " (" + settings.zone() + ")");
        rows.put(
                "rules",
                settings.rules().isEmpty()
                        ? "none"
                        : String.join(", ", new TreeSet<>(settings.rules().keySet())));
        rows.put("dashboard", installation.url(Program.METADATA_STREAM) + "/");
        rows.put("Kafka", installation.bootstrap());
        rows.put("metrics", "/q/metrics of each process; \"sensorline status\" lists them");
        LocalSecrets secrets = new LocalSecrets(installation);
        if (secrets.areUsed()) {
            rows.put("secrets", secrets.folder() + ": loggers need write.token, people read.token, and both ca.pem");
        }
        rows.put("logs", installation.dir().resolve("logs"));
        System.out.println(
                "\n" + (installation.facts().demo() ? "The Sensorline demo, with simulated chips, " : "Sensorline ")
                        + state + ".");
        rows.forEach((name, value) -> System.out.printf("  %-9s %s%n", name, value));
        System.out.println();
    }
}
