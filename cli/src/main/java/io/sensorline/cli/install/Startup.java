package io.sensorline.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.probe.Health;
import io.sensorline.cli.probe.Target;
import io.sensorline.cli.secrets.LocalSecrets;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Brings an installation up: checks what can be checked first, starts it, and waits until it is ready. */
public final class Startup {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final long PAUSE_MILLIS = 200;
    private static final int LOG_LINES = 12;

    /** How long a loop that waited for the brokers may take to notice them. */
    private static final Duration SETTLING = Duration.ofSeconds(5);

    private final Installation planned;
    private final String text;
    private final Settings settings;

    /** Checks the settings. */
    public Startup(Installation planned) {
        this.planned = planned;
        try {
            text = planned.settingsText();
            settings = SettingsFile.parse(text, planned.overrides());
        } catch (BadSettings e) {
            throw new Problem(planned.settingsFile(), e);
        }
    }

    public Settings settings() {
        return settings;
    }

    /** Whether it is running already, just as planned. Throws if it is running otherwise. */
    public boolean isDone() throws IOException {
        Optional<Installation> existing = Installation.find(planned.dir());
        if (existing.isEmpty() || !new Processes(existing.get()).anyAlive()) {
            return false;
        }
        String saved = SettingsFile.checkShape(text) ? text : "";
        if (!new Processes(planned).isSupervised()
                || !existing.get().equals(planned)
                || !planned.savedSettingsText().equals(saved)) {
            throw new Problem(planned.dir()
                    + " is running with other settings, or without its supervisor. Run \"sensorline down\" first");
        }
        return true;
    }

    public Installation prepare() throws IOException {
        planned.checkPortsFree();
        if (settings.security().dir().isPresent()) {
            throw new Problem(Credentials.KEY + ": a local installation makes its own secrets. Take the key out");
        }
        Installation saved = planned.save(text);
        new LocalSecrets(saved).prepare(text);
        return saved;
    }

    public static void awaitReady(Installation installation, List<Program> programs, BooleanSupplier supervised)
            throws IOException, InterruptedException {
        Processes processes = new Processes(installation);
        Target target = Target.of(installation);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        long settled = System.nanoTime();
        List<Program> waiting = new ArrayList<>(programs);
        try (Progress progress = new Progress()) {
            while (!waiting.isEmpty()) {
                Program first = waiting.getFirst();
                Health health = Health.of(target.endpoint(first));
                if (health.ready()) {
                    waiting.remove(0);
                    continue;
                }
                if (first.isBroker()) {
                    settled = System.nanoTime() + SETTLING.toNanos();
                }
                // At first every process has something to wait for, and it is not worth telling.
                boolean slow =
                        deadline - System.nanoTime() < PATIENCE.minusSeconds(40).toNanos();
                progress.show("Waiting for "
                        + (slow
                                ? first.processName() + ": " + String.join("; ", health.problems())
                                : waiting.stream().map(Program::processName).collect(Collectors.joining(", "))));
                if (!supervised.getAsBoolean()) {
                    throw failed(installation, Processes.SUPERVISOR);
                }
                checkRestarts(installation, processes, waiting);
                if (System.nanoTime() - deadline > 0) {
                    throw new Problem(first.processName() + " is not ready: " + String.join("; ", health.problems())
                            + "\nIts log is " + installation.log(first.processName()));
                }
                Thread.sleep(PAUSE_MILLIS);
            }
        }
        showHoldups(target, programs, settled);
    }

    /** Readings flow past some holdups, such as an MQTT broker that is away. Those that last are the user's to mend. */
    private static void showHoldups(Target target, List<Program> programs, long settled) throws InterruptedException {
        for (Program program : programs) {
            List<String> problems = Health.of(target.endpoint(program)).problems();
            while (!problems.isEmpty() && System.nanoTime() - settled < 0) {
                Thread.sleep(PAUSE_MILLIS);
                problems = Health.of(target.endpoint(program)).problems();
            }
            problems.forEach(problem -> System.err.println(program.processName() + ": " + problem));
        }
    }

    private static void checkRestarts(Installation installation, Processes processes, List<Program> waiting)
            throws IOException, InterruptedException {
        for (Processes.Entry entry : processes.listed()) {
            if (entry.restarts() >= 2 && !processes.isAlive(entry) && waiting.contains(Program.named(entry.name()))) {
                processes.stop();
                throw failed(installation, entry.name());
            }
        }
    }

    private static Problem failed(Installation installation, String name) throws IOException {
        Path log = installation.log(name);
        List<String> lines = new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> !line.startsWith("\t"))
                .toList();
        String end = String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size()));
        return new Problem(name + " cannot start. The end of " + log + ":\n"
                + end.indent(2).stripTrailing());
    }
}
