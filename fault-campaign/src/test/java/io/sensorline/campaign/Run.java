package io.sensorline.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A finished run of the command. Its progress goes to the test's output. */
record Run(int status, String report) {
    static Run of(Path dir, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("./run", "--dir", dir.resolve("run").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            output.lines().forEach(System.out::println);
            Path report = dir.resolve("run/report.md");
            return new Run(process.waitFor(), Files.exists(report) ? Files.readString(report) : "no report");
        } finally {
            process.destroy();
        }
    }
}
