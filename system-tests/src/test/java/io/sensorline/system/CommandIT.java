package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.fixture.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandIT {
    private Sensorline line;

    @BeforeEach
    void makeFolder() throws IOException {
        line = new Sensorline();
    }

    @AfterEach
    void down() {
        line.close();
    }

    @Test
    void theArchiveRunsTheReadmesDemoWhichShowsReadingsAndStopsWithItsCommand(@TempDir Path unpacked) throws Exception {
        String name = line.succeed("--version").strip().replace(' ', '-');
        Path archive = Sensorline.PACKAGE.resolveSibling(name + ".tar.gz");
        line.succeed(line.atHome(List.of("tar", "-xzf", archive.toString(), "-C", unpacked.toString())));
        assertThat(unpacked.resolve(name).toFile().list()).contains("README.md", "LICENSE", "CHANGELOG.md", "docs");
        Path shown = line.home.resolve("shown.txt");
        Process demo = new QuickStart(line, unpacked.resolve(name + "/sensorline"))
                .shell(QuickStart.under("# Sensorline").getFirst())
                .redirectErrorStream(true)
                .redirectOutput(shown.toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(4)).untilAsserted(() -> {
                assertThat(shown)
                        .content(UTF_8)
                        .contains("dashboard", "reading  sensor A14; ", "URGENT   overheating: sensor A87");
                assertThat(line.home.resolve("data-demo/metricas/agrupacion_metricas.log"))
                        .content(UTF_8)
                        .contains("sensor A62; ", "; Presión; 101");
            });
            assertThat(line.status().path("demo").asBoolean()).isTrue();
            assertThat(line.run("send", "shown.txt").err()).contains("nothing is running in data");
            assertThat(line.run("up", "--dir", "data-demo").err()).contains("holds a demo");
        } finally {
            demo.destroy();
            assertThat(demo.waitFor(2, TimeUnit.MINUTES)).isTrue();
        }
        assertThat(line.run("status").exit()).isOne();
        assertThat(line.dir).doesNotExist();
    }

    @Test
    void theDemoKeepsOutOfARealFolder() throws Exception {
        Sensorline.append(line.followed(), List.of());

        assertRefused(line.run("up", "--demo", "--dir", "data"), "holds real readings");
    }

    @Test
    void aPortInUseIsNamed() throws Exception {
        try (ServerSocket taken = new ServerSocket(line.portBase + 5, 1, InetAddress.getLoopbackAddress())) {
            assertRefused(
                    line.run("up", "--port-base", Integer.toString(line.portBase)),
                    "port " + taken.getLocalPort() + " is in use");
        }
    }

    @Test
    void aBadSettingIsNamedByTheCommandAndByAService() throws Exception {
        Sensorline.append(line.home.resolve("config/application.yaml"), List.of("sensorline:", "  zona: UTC"));
        int port = Ports.free(1);

        assertRefused(line.run("up", "--config", "config/application.yaml"), "sensorline.zona: unknown key");
        assertThat(line.dir).doesNotExist();
        assertThat(line.another("priority-router", port).waitFor()).isNotZero();
        assertThat(line.home.resolve(port + ".log")).content().contains("sensorline.zona");
    }

    @Test
    void aCheckoutWithoutAJdkSaysWhatToInstall() throws Exception {
        Files.copy(
                Sensorline.CHECKOUT.resolve("sensorline"),
                line.home.resolve("sensorline"),
                StandardCopyOption.COPY_ATTRIBUTES);
        for (String source :
                List.of("pom.xml", "core/pom.xml", "core/src/main/A.java", "k8s/a.yaml", "monitoring/a.yaml")) {
            Sensorline.append(line.home.resolve(source), List.of());
        }
        ProcessBuilder command =
                new ProcessBuilder(line.home.resolve("sensorline").toString(), "up").redirectErrorStream(true);
        command.environment().put("JAVA_HOME", line.home.toString());

        Process process = command.start();

        assertThat(process.getInputStream()).asString(UTF_8).contains("found no JDK", "apt install");
        assertThat(process.waitFor()).isOne();
    }

    @Test
    void anOlderJavaIsNamed() throws Exception {
        Sensorline.append(line.home.resolve("jre/release"), List.of("JAVA_VERSION=\"21.0.2\""));
        Files.copy(
                Path.of("/bin/false"),
                Files.createDirectory(line.home.resolve("jre/bin")).resolve("java"),
                StandardCopyOption.COPY_ATTRIBUTES);
        ProcessBuilder command = new ProcessBuilder(
                        Sensorline.PACKAGE.resolve("bin/sensorline").toString(), "up")
                .redirectErrorStream(true);
        command.environment().put("JAVA_HOME", line.home.resolve("jre").toString());

        Process process = command.start();

        assertThat(process.getInputStream()).asString(UTF_8).contains("is Java 21", "Install Java 25");
        assertThat(process.waitFor()).isOne();
    }

    private static void assertRefused(Sensorline.Outcome outcome, String message) {
        assertThat(outcome.exit()).isOne();
        assertThat(outcome.err()).startsWith("sensorline: ").contains(message).doesNotContain("Exception");
    }
}
