package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.fixture.Ports;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An installation put together by hand from the generator's folders, used with curl, kcat and the command. */
class SecuredIT {
    private static final String LINE = "sensor A87; 07/05/2017 19:18; Temperatura; 25";
    private static final List<String> SERVICES =
            List.of("sensor-gateway", "priority-router", "metadata-stream", "archive-sink");

    private static final int BASE = Ports.free(10);
    private static final String KAFKA = "127.0.0.1:" + (BASE + 4);

    private static Sensorline line;
    private static Process broker;

    @BeforeAll
    static void start() throws Exception {
        line = new Sensorline();
        List<String> arguments =
                new ArrayList<>(List.of("secrets", "--kafka", KAFKA, "broker=127.0.0.1:" + (BASE + 6)));
        SERVICES.forEach(service -> arguments.add(service + "=127.0.0.1:" + port(service)));
        line.succeed(arguments.toArray(String[]::new));
        broker = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:TieredStopAtLevel=1",
                        "-Dsensorline.security.dir=" + secret("broker"),
                        "-Dsensorline.broker.id=1",
                        "-Dsensorline.broker.cluster-id=MkU3OEVBNTcwNTJENDM2Qg",
                        "-Dsensorline.broker.hosts=%s:%d:%d".formatted(KAFKA, BASE + 5, BASE + 6),
                        "-jar",
                        Sensorline.PACKAGE.resolve("lib/broker/broker.jar").toString())
                .directory(line.home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(line.home.resolve("broker.log").toFile())
                .start();
        for (String service : SERVICES) {
            line.another(
                    service,
                    port(service),
                    "sensorline.security.dir=" + secret(service),
                    "sensorline.zone=UTC",
                    "sensorline.fleet.history-url=" + url("archive-sink", ""),
                    "kafka.bootstrap.servers=" + KAFKA);
        }
        line.succeed("drain", "--client", "secrets/client.json", "--timeout", "150");
        Files.writeString(line.home.resolve("body"), LINE + "\n");
    }

    @AfterAll
    static void stopAndFindNoSecretInALog() throws Exception {
        broker.destroyForcibly();
        line.close();
        try (Stream<Path> files = Files.list(line.home)) {
            for (Path log : files.filter(file -> file.toString().matches(".*\\.(log|txt)"))
                    .toList()) {
                assertThat(Files.readString(log))
                        .as("%s", log)
                        .doesNotContain("PRIVATE KEY", token("write"), token("read"), token("monitor"), token("admin"));
            }
        }
    }

    @Test
    void readingsFlowFromEachKindOfLoggerToTheArchiveAndAReader() throws Exception {
        String readings = url("sensor-gateway", "/readings");
        assertThat(curl(readings, "--data-binary", "@body")).endsWith("401");
        assertThat(curl(readings, "--data-binary", "@body", "--oauth2-bearer", token("read")))
                .endsWith("403");
        assertThat(curl(readings, "--data-binary", "@body", "--oauth2-bearer", token("write")))
                .endsWith("202");
        assertThat(curl(
                        readings,
                        "--data-binary",
                        "@body",
                        "--http1.1",
                        "--tls-max",
                        "1.2",
                        "-u",
                        "logger:" + token("write")))
                .endsWith("202");
        assertThat(curl(readings + "?u=telegraf&p=" + token("write"), "--data-binary", "@body"))
                .endsWith("202");

        line.succeed("drain", "--client", "secrets/client.json");
        assertThat(line.archived()).containsExactly(LINE, LINE, LINE);
        assertThat(line.succeed("tail", "readings", "--no-follow", "--client", "secrets/client.json"))
                .contains("\"A87\"");
        assertThat(run(secret("reader"), "kcat", "-F", "kcat.conf", "-C", "-e", "-t", "sensorline.readings"))
                .contains("\"A87\"");
        assertThat(run(
                        secret("sensor-gateway"),
                        "kcat",
                        "-F",
                        "../reader/kcat.conf",
                        "-C",
                        "-e",
                        "-t",
                        "sensorline.readings"))
                .contains("authorization failed")
                .doesNotContain("A87");
        assertThat(curl(url("metadata-stream", "/api/sensors"), "-u", "ana:" + token("read")))
                .contains("A87")
                .endsWith("200");
    }

    @Test
    void everyPortWantsTlsAndTellsAStrangerOnlyOfItsHealth() throws Exception {
        for (String service : SERVICES) {
            assertThat(curl(url(service, "/q/health/ready"))).endsWith("200");
            assertThat(curl(url(service, "/q/health/ready").replace("https:", "http:")))
                    .endsWith("000");
            assertThat(curl(url(service, "/q/metrics"), "--include"))
                    .containsIgnoringCase("WWW-Authenticate: Basic")
                    .endsWith("401");
            assertThat(curl(url(service, "/q/health/../metrics"), "--path-as-is"))
                    .endsWith("401");
            assertThat(curl(url(service, "/q/metrics"), "--oauth2-bearer", token("monitor")))
                    .contains("jvm_gc_")
                    .endsWith("200");
            assertThat(curl(url(service, "/api/sensors"), "--oauth2-bearer", token("write")))
                    .endsWith("403");
        }
    }

    @Test
    void theCommandSeesEveryProgramAndSaysWhatItLacks() throws Exception {
        JsonNode status = Topics.json(line.succeed("status", "--json", "--client", "secrets/client.json")
                .getBytes(UTF_8));
        assertThat(status.findValuesAsText("ready")).hasSize(5).containsOnly("true");
        assertThat(status.path("spools")).hasSize(1);

        Files.writeString(line.home.resolve("wrong.token"), "not-the-token\r\n");
        assertThat(line.run("drain", "--client", "secrets/client.json", "--token-file", "wrong.token")
                        .err())
                .contains("needs the installation's monitor token");
        line.succeed("secrets", "--out", "others", "broker");
        assertThat(line.run("drain", "--client", "secrets/client.json", "--ca", "others/ca.pem")
                        .err())
                .contains("is not from the installation's authority");
    }

    @Test
    void aServiceThatOthersCouldReachDoesNotStartWithoutSecrets() throws Exception {
        Process open = line.another("priority-router", BASE + 7, "quarkus.http.host=0.0.0.0");

        assertThat(open.waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(open.exitValue()).isNotZero();
        assertThat(line.home.resolve((BASE + 7) + ".log")).content().contains("sensorline.security.dir: needs a value");
    }

    @Test
    void withNoSecretsAPortAnswersOnlyToLoopbackNames() throws Exception {
        Process plain = line.another("priority-router", BASE + 8, "kafka.bootstrap.servers=127.0.0.1:" + (BASE + 9));
        String metrics = "http://127.0.0.1:" + (BASE + 8) + "/q/metrics";

        await().atMost(Topics.PATIENCE).until(() -> curl(metrics).endsWith("200"));
        assertThat(curl(metrics, "-H", "Host: rebound.example")).endsWith("403");
        assertThat(curl(metrics, "-H", "Origin: https://elsewhere.example")).endsWith("403");
        plain.destroyForcibly();
    }

    private static int port(String service) {
        return BASE + SERVICES.indexOf(service);
    }

    private static String url(String service, String path) {
        return "https://127.0.0.1:" + port(service) + path;
    }

    private static Path secret(String name) {
        return line.home.resolve("secrets").resolve(name);
    }

    private static String token(String kind) throws IOException {
        return Files.readString(secret(kind + ".token"));
    }

    /** The answer, and then its status. */
    private static String curl(String url, String... options) throws Exception {
        List<String> command = new ArrayList<>(
                List.of("curl", "--silent", "--noproxy", "*", "--cacert", "secrets/ca.pem", "-w", "%{http_code}", url));
        command.addAll(List.of(options));
        return run(line.home, command.toArray(String[]::new));
    }

    private static String run(Path folder, String... command) throws Exception {
        List<String> limited = new ArrayList<>(List.of("timeout", "120"));
        limited.addAll(List.of(command));
        Process process = new ProcessBuilder(limited)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor())
                .as("this test needs the package %s", command[0])
                .isNotEqualTo(127);
        return output;
    }
}
