package io.sensorline.system;

import static io.sensorline.system.Sensorline.http;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.Ports;
import io.sensorline.fixture.Topics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Services that start far from their brokers. Names are looked up in a file of the test's, and never over the network. */
@Tag("long")
class OfflineIT {
    private final List<String> accepted = new ArrayList<>();
    private final Random random = new Random(1);
    private final int robotPort = Ports.free(1);

    @Test
    void aRobotKeepsItsReadingsThroughRestartsAndUploadsThemWhenItsLinkReturns() throws Exception {
        try (Sensorline line = new Sensorline()) {
            Path hosts = Files.writeString(line.home.resolve("hosts"), "127.0.0.1 localhost\n");
            List<String> away = List.of(
                    "jdk.net.hosts.file=" + hosts,
                    "sun.net.inetaddr.negative.ttl=0",
                    "sensorline.zone=UTC",
                    "kafka.bootstrap.servers=brokers.test:" + (line.portBase + 4));
            String[] robot = with(
                    away, "sensorline.dir=robot", "sensorline.gateway.name=robot", "sensorline.gateway.spool-size=2MB");
            int routerPort = Ports.free(1);
            Process secondRouter =
                    line.another("priority-router", routerPort, with(away, "sensorline.router.name=second"));

            Process first = line.another("sensor-gateway", robotPort, robot);
            awaitHealth(robotPort, 200, "cannot use the brokers");
            assertThat(post("/readings", 1000)).isEqualTo(202);
            first.destroyForcibly().waitFor();
            line.another("sensor-gateway", robotPort, robot);
            awaitHealth(robotPort, 200, "cannot use the brokers");
            await().atMost(Topics.PATIENCE)
                    .pollInterval(Duration.ofMillis(1))
                    .until(() -> post("/readings", 20_000) == 503);
            awaitHealth(robotPort, 200, "ordinary lane is full");
            assertThat(post("/readings/priority", 1)).isEqualTo(202);
            awaitHealth(routerPort, 503, "cannot use the brokers");
            assertThat(http(routerPort, "/q/health/live", null).statusCode()).isEqualTo(200);

            line.up("sensorline: { zone: UTC }");
            Files.writeString(hosts, "127.0.0.1 localhost brokers.test\n");
            // The second router joins as the backlog arrives, and leaves while another gateway is sending.
            awaitHealth(routerPort, 200, "main-loop");
            List<String> local = lines(100_000);
            Sensorline.append(line.followed(), local);
            accepted.addAll(local);
            secondRouter.destroy();

            await().atMost(Topics.PATIENCE)
                    .until(() -> http(robotPort, "/api/backlog", null).body().contains("\"spooledLines\":0"));
            line.succeed("drain");
            Sensorline.assertSameLines(line.archived(), accepted);
            line.topics().awaitValues(Topic.PRIORITY, "gateway", "robot", 1);
            assertThat(post("/readings", 1)).isEqualTo(202);
        }
    }

    private static String[] with(List<String> settings, String... more) {
        return Stream.concat(settings.stream(), Stream.of(more)).toArray(String[]::new);
    }

    private static void awaitHealth(int port, int status, String text) {
        await().atMost(Topics.PATIENCE)
                .ignoreExceptions()
                .until(
                        () -> http(port, "/q/health", null),
                        answer -> answer.statusCode() == status && answer.body().contains(text));
    }

    private int post(String path, int count) throws Exception {
        List<String> lines = lines(count);
        int status = http(robotPort, path, String.join("\n", lines)).statusCode();
        if (status == 202) {
            accepted.addAll(lines);
        }
        return status;
    }

    private List<String> lines(int count) {
        return Stream.generate(() ->
                        "sensor R" + random.nextInt(50) + "; 07/05/2017 19:18; T; " + random.nextInt(1_000_000_000))
                .limit(count)
                .toList();
    }
}
