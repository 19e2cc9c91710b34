package io.sensorline.cli.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The processes of an installation, as its supervisor last listed them. */
public final class Processes {
    public static final String SUPERVISOR = "supervisor";

    private static final long STOP_SECONDS = 30;

    /** One process, which has been started again so many times. */
    public record Entry(String name, long pid, int restarts) {}

    private final Installation installation;

    public Processes(Installation installation) {
        this.installation = installation;
    }

    public List<Entry> listed() throws IOException {
        return JsonFile.read(file(), Entry[].class).map(List::of).orElse(List.of());
    }

    public boolean isAlive(Entry entry) {
        return handle(entry).isPresent();
    }

    public boolean anyAlive() throws IOException {
        return listed().stream().anyMatch(this::isAlive);
    }

    public boolean isSupervised() throws IOException {
        return listed().stream().anyMatch(entry -> entry.name().equals(SUPERVISOR) && isAlive(entry));
    }

    /** Starts a supervisor, which starts the programs. */
    public Process start(List<Program> programs) throws IOException {
        Files.deleteIfExists(file());
        return Launch.supervisor(installation, programs);
    }

    /** The supervisor, so that it restarts nothing; then the services, while they can still commit; then the brokers. */
    public void stop() throws IOException, InterruptedException {
        stop(name -> name.equals(SUPERVISOR));
        stopPrograms();
    }

    void stopPrograms() throws IOException, InterruptedException {
        stop(name -> !name.equals(SUPERVISOR) && !Program.named(name).isBroker());
        stop(name -> !name.equals(SUPERVISOR));
    }

    void list(List<Entry> entries) throws IOException {
        JsonFile.write(file(), entries);
    }

    private void stop(Predicate<String> which) throws IOException, InterruptedException {
        List<Entry> stopping =
                listed().stream().filter(entry -> which.test(entry.name())).toList();
        stopping.forEach(entry -> handle(entry).ifPresent(ProcessHandle::destroy));
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(STOP_SECONDS);
        while (stopping.stream().anyMatch(this::isAlive)) {
            if (System.nanoTime() - deadline > 0) {
                stopping.forEach(entry -> handle(entry).ifPresent(ProcessHandle::destroyForcibly));
            }
            Thread.sleep(50);
        }
    }

    private Optional<ProcessHandle> handle(Entry entry) {
        return ProcessHandle.of(entry.pid())
                .filter(process -> process.info().commandLine().orElse("").contains(Launch.marker(installation)));
    }

    private Path file() {
        return installation.runDir().resolve("processes.json");
    }
}
