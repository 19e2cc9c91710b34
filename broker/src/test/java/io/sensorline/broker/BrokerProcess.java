package io.sensorline.broker;

import static org.assertj.core.api.Assertions.assertThat;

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
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final int id;
    private final Path dir;
    private final int httpPort;
    private final Map<String, String> settings;
    private Process process;

    BrokerProcess(int id, Path dir, int httpPort, Map<String, String> settings) {
        this.id = id;
        this.dir = dir;
        this.httpPort = httpPort;
        this.settings = new HashMap<>(settings);
        set("dir", dir.toString()).set("broker.id", Integer.toString(id));
    }

    int id() {
        return id;
    }

    /** Sets a key under {@code sensorline} for the next start. */
    BrokerProcess set(String key, String value) {
        settings.put(key, value);
        return this;
    }

    BrokerProcess twin() {
        return new BrokerProcess(id, dir, httpPort, settings);
    }

    BrokerProcess start() {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1"));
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
                .as("broker %d has ended", id)
                .isTrue();
        return process.exitValue();
    }

    void wipe() throws IOException {
        Utils.delete(folder().toFile());
    }

    Path folder() {
        return dir.resolve("broker-" + id);
    }

    String log() throws IOException {
        return Files.exists(logFile()) ? Files.readString(logFile()) : "";
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + httpPort + path))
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

    private Path logFile() {
        return dir.resolve("broker-" + id + ".log");
    }
}
