package io.sensorline.cli.install;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Starts an installation's Java processes. */
final class Launch {
    private static final long LOG_BYTES = 10 << 20;

    private Launch() {}

    /** An argument of every process of the installation, by which it is told from a stranger with its old pid. */
    static String marker(Installation installation) {
        return "-Dinstallation=" + installation.facts().clusterId() + "@"
                + Integer.toHexString(installation.dir().hashCode());
    }

    static Process program(Installation installation, Program program) throws IOException {
        List<String> options = new ArrayList<>();
        installation.overrides(program).forEach((key, value) -> options.add("-D" + key + "=" + value));
        return start(installation, program.processName(), program.packaged(), options);
    }

    static Process supervisor(Installation installation, List<Program> programs) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-jar",
                Home.resolve("lib/cli/cli.jar").toString(),
                "supervise",
                installation.dir().toString()));
        programs.forEach(program -> arguments.add(program.name()));
        return start(installation, Processes.SUPERVISOR, Processes.SUPERVISOR, arguments);
    }

    private static Process start(Installation installation, String name, String packaged, List<String> arguments)
            throws IOException {
        // Deaf to the terminal's signals, so that they stop in order, and outlive it when detached.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
        command.addAll(List.of(Home.resolve(Home.RUN).toString(), packaged, marker(installation)));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(installation.runDir().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(installation.log(name).toFile()));
        Path temporary =
                Files.createDirectories(installation.runDir().resolve("tmp").resolve(name));
        process.environment().put("TMPDIR", temporary.toString());
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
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
}
