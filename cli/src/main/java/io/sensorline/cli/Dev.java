package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.install.Startup;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs one service of a checkout in Quarkus dev mode. */
@Command(
        name = "dev",
        description =
                "Run a service in Quarkus dev mode, with live reload: on Dev Services where Docker runs, and otherwise among the rest of a demo in ./data-dev.")
final class Dev implements Callable<Integer> {
    private static final int PORT_BASE = 8680;

    @Parameters(
            paramLabel = "SERVICE",
            description = "sensor-gateway, priority-router, metadata-stream or archive-sink")
    String name = "";

    @Option(names = "--local", description = "Use the local cluster even where Docker runs.")
    boolean local;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Program service = Program.named(name);
        String checkout = System.getenv("CHECKOUT");
        if (service.isBroker() || checkout == null) {
            throw new Problem("dev mode is for the four services, and needs a checkout");
        }
        Installation planned = Installation.plan(Path.of(checkout, "data-dev"), true, PORT_BASE, null, null);
        Map<String, String> settings = planned.overrides(service);
        if (!local && dockerAnswers()) {
            // With no brokers named, Dev Services starts one.
            settings.remove("kafka.bootstrap.servers");
        } else {
            startOthers(planned, service);
        }
        List<String> maven = new ArrayList<>(
                List.of("mvn", "--no-transfer-progress", "-P!lint", "-pl", name, "-am", "compile", "quarkus:dev"));
        settings.put("quarkus.analytics.disabled", "true");
        settings.forEach((key, value) -> maven.add("-D" + key + "=" + value));
        if (Files.exists(planned.settingsFile())) {
            maven.add("-Dquarkus.config.locations=" + planned.settingsFile().toUri());
        }
        Process dev = new ProcessBuilder(maven)
                .directory(new File(checkout))
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(dev::destroy));
        return dev.waitFor();
    }

    private static void startOthers(Installation planned, Program service) throws IOException, InterruptedException {
        Startup startup = new Startup(planned);
        if (startup.isDone()) {
            throw new Problem(planned.dir() + " is in use. Stop it with \"sensorline down --dir data-dev\"");
        }
        Installation installation = startup.prepare();
        List<Program> others = Stream.of(Program.values())
                .filter(program -> program != service)
                .toList();
        System.err.println("Starting the brokers and the other services in " + installation.dir());
        Process supervisor = new Processes(installation).start(others);
        Down.atExit(supervisor);
        Startup.awaitReady(installation, others, supervisor::isAlive);
    }

    private static boolean dockerAnswers() throws InterruptedException {
        try {
            return new ProcessBuilder("docker", "info")
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
