package io.sensorline.broker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Role;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Secrets made once for all tests, by the command that users run. */
final class TestSecrets {
    /** A gateway's, from before its secrets were replaced. */
    static final String STOLEN = "stolen";

    private static final Path ROOT = make();

    private TestSecrets() {}

    static Path folder(String name) {
        return ROOT.resolve(name);
    }

    static String token(Token kind) throws IOException {
        return Files.readString(ROOT.resolve(kind.fileName()));
    }

    /** The settings of a Kafka client. */
    static Map<String, String> kafka(String name) {
        Map<String, String> settings = new HashMap<>(new Credentials(folder(name)).kafka());
        settings.put("security.protocol", "SSL");
        return settings;
    }

    private static Path make() {
        try {
            Path root = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "secrets");
            List<String> arguments = new ArrayList<>(List.of("--kafka", "127.0.0.1:1"));
            Role.programs().forEach(role -> arguments.add(role.label()));
            run(root, arguments);
            Files.move(root.resolve("sensor-gateway"), root.resolve(STOLEN));
            run(root, List.of("--rotate", "sensor-gateway"));
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void run(Path root, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                BrokerProcess.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "../cli/target/cli.jar",
                "secrets",
                "--out",
                root.toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }
}
