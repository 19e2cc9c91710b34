package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.fixture.Ports;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.awaitility.core.ThrowingRunnable;

/** A local installation, driven through the packaged command as a user drives it. */
final class Sensorline implements AutoCloseable {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    static final Path PACKAGE = CHECKOUT.resolve("distribution/target/sensorline");

    record Outcome(int exit, String out, String err) {}

    final Path home;
    final Path dir;
    final int portBase = Ports.free(13);
    private final List<Process> started = new ArrayList<>();

    /** Its folder stays under target, so that the logs of a failure can be read. */
    Sensorline() throws IOException {
        home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "with space ");
        dir = home.resolve("data");
    }

    Sensorline up(String settings) throws Exception {
        Files.writeString(home.resolve("site.yaml"), settings);
        succeed("up", "--detach", "--config", "site.yaml", "--port-base", Integer.toString(portBase));
        return this;
    }

    ProcessBuilder command(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(PACKAGE.resolve("bin/sensorline").toString()));
        command.addAll(List.of(arguments));
        return atHome(command);
    }

    ProcessBuilder atHome(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command).directory(home.toFile());
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return process;
    }

    /** Leaves the command running, with its output in {@code <command>.log}. */
    Process start(String... arguments) throws IOException {
        Process process = command(arguments)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(arguments[0] + ".log").toFile())
                .start();
        started.add(process);
        return process;
    }

    Outcome run(String... arguments) throws Exception {
        return run(command(arguments));
    }

    private Outcome run(ProcessBuilder command) throws Exception {
        Path out = Files.createTempFile(home, "out", ".txt");
        Path err = Files.createTempFile(home, "err", ".txt");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        started.add(process);
        assertThat(process.waitFor(3, TimeUnit.MINUTES))
                .as("%s ends: %s", command.command(), Files.readString(err))
                .isTrue();
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    String succeed(String... arguments) throws Exception {
        return succeed(command(arguments));
    }

    String succeed(ProcessBuilder command) throws Exception {
        Outcome outcome = run(command);
        assertThat(outcome.exit()).as("%s: %s", command.command(), outcome).isZero();
        return outcome.out();
    }

    JsonNode status() throws Exception {
        return Topics.json(succeed("status", "--json").getBytes(UTF_8));
    }

    JsonNode process(String name) throws Exception {
        for (JsonNode process : status().path("processes")) {
            if (process.path("name").asText().equals(name)) {
                return process;
            }
        }
        throw new AssertionError("no process " + name);
    }

    Topics topics() throws Exception {
        return new Topics(status().path("bootstrap").asText());
    }

    Admin admin() throws Exception {
        return Admin.create(
                Map.of("bootstrap.servers", status().path("bootstrap").asText()));
    }

    /** Starts one more service, outside the supervisor, as on another machine. Its log is {@code <port>.log}. */
    Process another(String service, int port, String... settings) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + home,
                "-Dquarkus.http.port=" + port));
        Stream.of(settings).forEach(setting -> command.add("-D" + setting));
        command.addAll(List.of(
                "-jar", PACKAGE.resolve("lib/" + service + "/quarkus-run.jar").toString()));
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(port + ".log").toFile())
                .start();
        started.add(process);
        return process;
    }

    /** Whether the process runs under a new pid, and is ready. */
    static boolean isBack(JsonNode status, String name, long oldPid) {
        return status.findParents("ready").stream()
                .anyMatch(process -> process.path("name").asText().equals(name)
                        && process.path("pid").asLong(oldPid) != oldPid
                        && process.path("ready").asBoolean());
    }

    /** Stops the sink, and keeps its restarts out of the archive's folder until the work is done. */
    @SuppressWarnings("try")
    void whileSinkIsStopped(ThrowingRunnable work) throws Throwable {
        ProcessHandle sink =
                ProcessHandle.of(process("archive-sink").path("pid").asLong()).orElseThrow();
        sink.destroy();
        try (FileChannel folder =
                        FileChannel.open(archive().resolveSibling(".archive-sink.lock"), StandardOpenOption.WRITE);
                FileLock lock = folder.lock()) {
            work.run();
        }
    }

    Path followed() {
        return dir.resolve("metricas/fichero_metricas.log");
    }

    Path archive() {
        return dir.resolve("metricas/agrupacion_metricas.log");
    }

    List<String> archived() throws IOException {
        return Files.exists(archive()) ? Files.readAllLines(archive()) : List.of();
    }

    static void append(Path file, List<String> lines) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    static HttpResponse<String> http(int port, String path, String body) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .version(HttpClient.Version.HTTP_1_1);
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(body));
        }
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Equal as bags: equal lines count. It names one difference, since the lists may hold a million lines. */
    static void assertSameLines(List<String> actual, List<String> expected) {
        Map<String, Integer> surplus = new HashMap<>();
        actual.forEach(line -> surplus.merge(line, 1, Integer::sum));
        expected.forEach(line -> surplus.merge(line, -1, Integer::sum));
        assertThat(surplus.entrySet().stream()
                        .filter(line -> line.getValue() != 0)
                        .findFirst())
                .as("a line's surplus, with %d lines where %d were expected", actual.size(), expected.size())
                .isEmpty();
    }

    @Override
    public void close() {
        started.forEach(Process::destroyForcibly);
        try {
            succeed("down");
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
