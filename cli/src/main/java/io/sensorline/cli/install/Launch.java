package io.sensorline.cli.install;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Starts an installation's Java processes. */
final class Launch {
    private static final long LOG_BYTES = 10 << 20;

    private Launch() {}

    /** The first argument of every process of the installation, by which it is told from a stranger with its old pid. */
    static String marker(Installation installation) {
        return "-Dinstallation=" + installation.facts().clusterId() + "@"
                + Integer.toHexString(installation.dir().hashCode());
    }

    static Process program(Installation installation, Program program) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-Xmx" + program.heapMegabytes() + "m"));
        if (program.isBroker()) {
            // Brokers do little for each reading, and the second compiler would cost more than it saves.
            arguments.add("-XX:TieredStopAtLevel=1");
        }
        installation.overrides(program).forEach((key, value) -> arguments.add("-D" + key + "=" + value));
        arguments.addAll(List.of("-jar", lib(program.jar())));
        return start(installation, program.processName(), arguments);
    }

    static Process supervisor(Installation installation, List<Program> programs) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-Xmx32m",
                "-XX:TieredStopAtLevel=1",
                "-Dpackage.home=" + home(),
                "-jar",
                lib("cli/cli.jar"),
                "supervise",
                installation.dir().toString()));
        programs.forEach(program -> arguments.add(program.name()));
        return start(installation, Processes.SUPERVISOR, arguments);
    }

    private static Process start(Installation installation, String name, List<String> arguments) throws IOException {
        // Deaf to the terminal's signals, so that they stop in order, and outlive it when detached.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add(marker(installation));
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                "-Xms32m",
                "-Xss512k",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + emptyTemporaryFolder(installation, name)));
        if (Runtime.version().feature() >= 25) {
            command.addAll(List.of("-XX:+UseCompactObjectHeaders", "--sun-misc-unsafe-memory-access=allow"));
        }
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(installation.runDir().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(installation.log(name).toFile()));
        process.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
        return process.start();
    }

    /** Keeps one older log. The process appends, so its log can be cut under it. */
    static void rotateLog(Installation installation, String name) throws IOException {
        Path log = installation.log(name);
        if (Files.exists(log) && Files.size(log) > LOG_BYTES) {
            Files.copy(log, log.resolveSibling(log.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            Files.write(log, new byte[0]);
        }
    }

    /** Native libraries are unpacked here at every start, and a process that is killed leaves them behind. */
    private static Path emptyTemporaryFolder(Installation installation, String name) throws IOException {
        Path folder =
                Files.createDirectories(installation.runDir().resolve("tmp").resolve(name));
        try (Stream<Path> inside = Files.walk(folder)) {
            for (Path path : inside.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        return folder;
    }

    private static String lib(String jar) {
        return Path.of(home(), "lib", jar).toString();
    }

    private static String home() {
        return requireNonNull(System.getProperty("package.home"), "package.home, which bin/sensorline sets");
    }
}
