package io.sensorline.gateway.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.netty.handler.codec.mqtt.MqttQoS;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.mqtt.MqttClient;
import io.vertx.mqtt.MqttClientOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A real broker on loopback. One port is open to all, and the other wants TLS and a password. */
final class Mosquitto implements AutoCloseable {
    static final String PASSWORD = "s3cret #1";

    final int port = freePort();
    final int securePort = freePort();
    private final Path folder;
    private final Vertx vertx;
    private Process process;

    Mosquitto(Path folder, Vertx vertx) throws Exception {
        this.folder = folder;
        this.vertx = vertx;
        Files.writeString(
                folder.resolve("mosquitto.conf"), """
                user %s
                per_listener_settings true
                persistence true
                max_queued_messages 100000
                set_tcp_nodelay true
                log_type subscribe
                log_type unsubscribe
                log_type information
                listener %d 127.0.0.1
                allow_anonymous true
                listener %d 127.0.0.1
                password_file passwords
                certfile broker.pem
                keyfile broker.key
                """.formatted(System.getProperty("user.name"), port, securePort));
        run("mosquitto", "mosquitto_passwd", "-b", "-c", "passwords", "pi", PASSWORD);
        run(
                "openssl",
                ("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout broker.key"
                                + " -out broker.pem -subj /CN=broker -addext subjectAltName=IP:127.0.0.1")
                        .split(" "));
        process = start();
    }

    /** Returns once the broker has them all. */
    void publish(String topic, int qos, boolean retain, List<String> payloads) throws Exception {
        MqttClient client = MqttClient.create(vertx, new MqttClientOptions().setMaxInflightQueue(60_000));
        CountDownLatch answered = new CountDownLatch(1);
        client.pingResponseHandler(_ -> answered.countDown());
        client.connect(port, "127.0.0.1").onSuccess(_ -> {
            payloads.forEach(text -> client.publish(topic, Buffer.buffer(text), MqttQoS.valueOf(qos), false, retain));
            client.ping();
        });
        assertThat(answered.await(60, TimeUnit.SECONDS)).isTrue();
        client.disconnect();
    }

    String log() throws IOException {
        return Files.readString(folder.resolve("mosquitto.log"));
    }

    void restart() throws Exception {
        close();
        process = start();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private Process start() throws IOException {
        String program = Files.exists(Path.of("/usr/sbin/mosquitto")) ? "/usr/sbin/mosquitto" : "mosquitto";
        Process started = launch("mosquitto", "mosquitto.log", program, "-c", "mosquitto.conf");
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(() -> log().contains("running"));
        return started;
    }

    private void run(String aptPackage, String... command) throws Exception {
        assertThat(launch(aptPackage, "tool.log", command).waitFor()).isZero();
    }

    private Process launch(String aptPackage, String log, String... command) {
        try {
            return new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve(log).toFile())
                    .start();
        } catch (IOException e) {
            throw new AssertionError("this test needs the package " + aptPackage, e);
        }
    }

    private static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
