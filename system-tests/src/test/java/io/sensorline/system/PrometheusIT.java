package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.fixture.Ports;
import io.sensorline.fixture.Topics;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The demo, scraped by a real Prometheus and notifying a real Alertmanager. */
@Tag("long")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PrometheusIT {
    private static final Pattern SELECTOR = Pattern.compile("(sensorline_\\w+|\\bup)(\\{[^}]*})?");

    private final List<Process> servers = new ArrayList<>();
    private Sensorline demo;
    private int prometheus;
    private int alertmanager;

    @BeforeAll
    void start() throws Exception {
        demo = new Sensorline();
        prometheus = Ports.free(2);
        alertmanager = prometheus + 1;
        Files.writeString(
                demo.home.resolve("am.yaml"), "{ route: { receiver: nobody }, receivers: [{ name: nobody }] }");
        serve(
                "prometheus-alertmanager",
                alertmanager,
                "--config.file=am.yaml",
                "--storage.path=am",
                "--cluster.listen-address=");

        String shipped = Files.readString(Monitoring.FOLDER.resolve("prometheus.yaml"));
        Files.copy(Monitoring.FOLDER.resolve("alerts.yaml"), demo.home.resolve("alerts.yaml"));
        Files.writeString(
                demo.home.resolve("prometheus.yaml"),
                Pattern.compile("84\\d\\d")
                        .matcher(shipped.replace("15s", "2s"))
                        .replaceAll(port -> Integer.toString(Integer.parseInt(port.group()) - 8480 + demo.portBase)));

        Files.writeString(demo.home.resolve("site.yaml"), """
                sensorline:
                  rules:
                    flood: { metric: Agua, above: 1, hold: 0s }
                  alarms:
                    webhook: { url: "http://127.0.0.1:%d", format: alertmanager }
                """.formatted(alertmanager));
        demo.succeed(
                "up", "--demo", "--detach", "--config", "site.yaml", "--port-base", Integer.toString(demo.portBase));
        serve("prometheus", prometheus, "--config.file=prometheus.yaml", "--storage.tsdb.path=tsdb");
    }

    @AfterAll
    void stop() {
        servers.forEach(Process::destroyForcibly);
        demo.close();
    }

    @Test
    void everyQueryOfTheDashboardHasAnAnswer() throws Exception {
        List<String> queries =
                Topics.json(Files.readAllBytes(Monitoring.FOLDER.resolve("grafana.json")))
                        .findValuesAsText("expr")
                        .stream()
                        .map(query -> query.replace("$__rate_interval", "5m")
                                .replace("${metric:doublequote}", "\"Temperatura\""))
                        .toList();

        awaitAnswers(queries);
    }

    @Test
    void everyRuleRunsOnSeriesThatExist() throws Exception {
        List<String> rules = Monitoring.yaml("alerts.yaml").findValuesAsText("expr");

        awaitAnswers(rules.stream()
                .flatMap(rule -> SELECTOR.matcher(rule).results())
                .map(selector -> "last_over_time(" + selector.group() + "[10m])")
                .distinct()
                .toList());
        assertThat(get(prometheus, "/api/v1/rules").findValuesAsText("health"))
                .hasSameSizeAs(rules)
                .containsOnly("ok");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 10})
    void ourMetricsFollowTheConventions(int port) throws Exception {
        // Unasked, Quarkus answers in OpenMetrics, which promtool does not read.
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + (demo.portBase + port) + "/q/metrics"))
                .header("Accept", "text/plain")
                .build();
        String ours = HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body()
                .lines()
                .filter(line -> line.matches("(# \\w+ )?sensorline_.*"))
                .collect(Collectors.joining("\n", "", "\n"));

        assertThat(ours).isNotBlank();
        Monitoring.assertPromtoolAccepts(ours, "check", "metrics");
    }

    @Test
    void anAlarmFiresInAlertmanagerUntilItEnds() throws Exception {
        String sensor = "Sótano <b>{{.}}\\1";
        Sensorline.http(demo.portBase, "/readings", "sensor %s; %s; Agua; 5\n".formatted(sensor, Instant.now()));
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(flooded()).containsExactly(sensor));

        Sensorline.http(demo.portBase, "/readings", "sensor %s; %s; Agua; 0\n".formatted(sensor, Instant.now()));
        await().atMost(Topics.PATIENCE)
                .untilAsserted(() -> assertThat(flooded()).isEmpty());
    }

    private List<String> flooded() throws Exception {
        return get(alertmanager, "/api/v2/alerts?filter=alertname%3Dflood").findValuesAsText("sensor");
    }

    private void awaitAnswers(List<String> queries) {
        assertThat(queries).isNotEmpty();
        await().atMost(Topics.PATIENCE)
                .pollInterval(Duration.ofSeconds(2))
                .ignoreExceptions()
                .untilAsserted(() -> {
                    List<String> unanswered = new ArrayList<>();
                    for (String query : queries) {
                        JsonNode answer = get(prometheus, "/api/v1/query?query=" + URLEncoder.encode(query, UTF_8));
                        if (answer.at("/data/result/0/value/1").asText("NaN").equals("NaN")) {
                            unanswered.add(query + " gave " + answer);
                        }
                    }
                    assertThat(unanswered).isEmpty();
                });
    }

    private static JsonNode get(int port, String path) throws Exception {
        return Topics.json(Sensorline.http(port, path, null).body().getBytes(UTF_8));
    }

    private void serve(String program, int port, String... options) {
        List<String> command = new ArrayList<>(List.of(program, "--web.listen-address=127.0.0.1:" + port));
        command.addAll(List.of(options));
        servers.add(Monitoring.start(new ProcessBuilder(command)
                .directory(demo.home.toFile())
                .redirectOutput(demo.home.resolve(program + ".log").toFile())));
    }
}
