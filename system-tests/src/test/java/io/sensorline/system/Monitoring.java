package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.records.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files in monitoring/, and the programs that they are for. */
final class Monitoring {
    static final Path FOLDER = Sensorline.CHECKOUT.resolve("monitoring");

    private Monitoring() {}

    static JsonNode yaml(String file) throws IOException {
        Object tree = new org.yaml.snakeyaml.Yaml().load(Files.readString(FOLDER.resolve(file)));
        return Json.MAPPER.valueToTree(tree);
    }

    /** Each of these programs is in the Debian package of its name, but promtool, which is in prometheus. */
    static Process start(ProcessBuilder program) {
        try {
            return program.redirectErrorStream(true).start();
        } catch (IOException e) {
            String needed = program.command().getFirst().replace("promtool", "prometheus");
            throw new AssertionError("this test needs Debian's package " + needed, e);
        }
    }

    static void assertPromtoolAccepts(String input, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("promtool"));
        command.addAll(List.of(arguments));
        Process promtool = start(new ProcessBuilder(command).directory(FOLDER.toFile()));
        try (OutputStream in = promtool.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(promtool.getInputStream().readAllBytes(), UTF_8);
        assertThat(promtool.waitFor()).as("%s: %s", command, output).isZero();
    }
}
