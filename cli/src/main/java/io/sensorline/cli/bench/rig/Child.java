package io.sensorline.cli.bench.rig;

import io.sensorline.cli.console.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A process that the benchmark started, and what it has cost. Its folder holds its logs. */
public final class Child {
    /** The option that has a JVM write what {@link #garbage()} reads. */
    static final String GC_LOG = "-Xlog:gc:file=gc.log";

    private static final Pattern PAUSE = Pattern.compile("Pause .*->(\\d+)M\\(\\d+M\\) ([\\d.,]+)ms");

    /** A JVM's collections so far. */
    public record Garbage(double pauseSeconds, double longestMillis, long mostLiveMegabytes) {}

    private final String name;
    private final ProcessBuilder builder;
    private final Path log;
    private Process process;

    Child(Path folder, List<String> command) throws IOException {
        name = folder.getFileName().toString();
        log = Files.createDirectories(folder).resolve("log");
        builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        // A user's own settings must not reach the programs, or they would write to the user's brokers and files.
        builder.environment().keySet().removeIf(key -> key.matches("(?i)(sensorline|kafka|quarkus|mp)[._].*"));
        builder.environment().put("TMPDIR", folder.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process = builder.start();
    }

    /** Runs a command to its end, and returns how many seconds that took. */
    public static double run(Path folder, List<String> command) throws IOException, InterruptedException {
        long started = System.nanoTime();
        Child child = new Child(folder, command);
        if (child.process.waitFor() != 0) {
            throw child.ended();
        }
        return Until.secondsSince(started);
    }

    /** A program on the path, or among the system's. */
    public static Optional<String> find(String program) {
        return Stream.of((System.getenv("PATH") + ":/usr/sbin:/sbin").split(":", -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(path -> path.toAbsolutePath().toString())
                .findFirst();
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    public String name() {
        return name;
    }

    public void checkAlive() {
        if (!process.isAlive()) {
            throw ended();
        }
    }

    public double cpuSeconds() {
        return process.info().totalCpuDuration().orElseThrow(this::ended).toMillis() / 1000.0;
    }

    public double residentMegabytes() throws IOException {
        return status("VmRSS:");
    }

    public double peakMegabytes() throws IOException {
        return status("VmHWM:");
    }

    /** Empty unless it is a JVM. */
    public Optional<Garbage> garbage() throws IOException {
        Path file = log.resolveSibling("gc.log");
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        double total = 0;
        double longest = 0;
        long live = 0;
        for (Matcher pause = PAUSE.matcher(Files.readString(file)); pause.find(); ) {
            double millis = Double.parseDouble(pause.group(2).replace(',', '.'));
            total += millis / 1000;
            longest = Math.max(longest, millis);
            live = Math.max(live, Long.parseLong(pause.group(1)));
        }
        return Optional.of(new Garbage(total, longest, live));
    }

    void restart() throws IOException, InterruptedException {
        process.destroy();
        process.waitFor();
        process = builder.start();
    }

    /** Nothing that it stored is kept, so it need not stop in order. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    private double status(String field) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(line -> line.startsWith(field))
                .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .findFirst()
                .orElseThrow(this::ended);
    }

    private Problem ended() {
        return new Problem(name + " has ended; see " + log);
    }
}
