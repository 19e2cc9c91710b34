package io.sensorline.broker;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Tls;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.utils.Utils;

/** One node of a test's cluster, run from the packaged jar as a user would run it. */
final class BrokerProcess {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static HttpClient http;

    private final String name;
    private final Path dir;
    private final int httpPort;
    private final Map<String, String> settings;
    private Process process;

    BrokerProcess(String role, int id, Path dir, int httpPort, Map<String, String> settings) {
        this(role + "-" + id, dir, httpPort, settings);
        set("dir", dir.toString()).set("broker.role", role).set("broker.id", Integer.toString(id));
    }

    private BrokerProcess(String name, Path dir, int httpPort, Map<String, String> settings) {
        this.name = name;
        this.dir = dir;
        this.httpPort = httpPort;
        this.settings = new HashMap<>(settings);
    }

    String name() {
        return name;
    }

    /** Sets a key under {@code sensorline} for the next start. */
    BrokerProcess set(String key, String value) {
        settings.put(key, value);
        return this;
    }

    BrokerProcess twin() {
        return new BrokerProcess(name, dir, httpPort, settings);
    }

    BrokerProcess start() {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        settings.forEach((key, value) -> command.add("-Dsensorline." + key + "=" + value));
        command.addAll(
                List.of("-jar", Path.of("target", "broker.jar").toAbsolutePath().toString()));
        try {
            process = new ProcessBuilder(command)
                    .directory(dir.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.appendTo(logFile().toFile()))
                    .start();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAlive() {
        return process != null && process.isAlive();
    }

    void terminate() {
        process.destroy();
    }

    void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(20, TimeUnit.SECONDS))
                .as("%s has ended", name)
                .isTrue();
        return process.exitValue();
    }

    void wipe() throws IOException {
        Utils.delete(folder().toFile());
    }

    Path folder() {
        return dir.resolve(name);
    }

    String log() throws IOException {
        return Files.exists(logFile()) ? Files.readString(logFile()) : "";
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return get(path, TestSecrets.token(Token.MONITOR));
    }

    HttpResponse<String> get(String path, String token) throws IOException, InterruptedException {
        String scheme = settings.containsKey("security.dir") ? "https" : "http";
        return http().send(
                        HttpRequest.newBuilder(URI.create(scheme + "://127.0.0.1:" + httpPort + path))
                                .header("Authorization", "Bearer " + token)
                                .timeout(Duration.ofSeconds(10))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    double gauge(String name) throws IOException, InterruptedException {
        String prefix = "sensorline_broker_" + name + " ";
        return get("/q/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(prefix.length())))
                .findFirst()
                .orElseThrow();
    }

    private static synchronized HttpClient http() throws IOException {
        if (http == null) {
            http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .sslContext(Tls.trusting(Files.readString(TestSecrets.folder(Credentials.AUTHORITY))))
                    .build();
        }
        return http;
    }

    private Path logFile() {
        return dir.resolve(name + ".log");
    }
}
