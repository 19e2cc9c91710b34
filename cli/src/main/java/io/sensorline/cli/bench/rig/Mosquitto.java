package io.sensorline.cli.bench.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An MQTT broker on loopback, which drops no message. */
public final class Mosquitto implements AutoCloseable {
    private static final String TOPIC = "bench";

    private final Path folder;
    private final int port = Ports.next();
    private final Child broker;

    public Mosquitto(Path folder, String program) throws IOException {
        this.folder = Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("mosquitto.conf"),
                "listener " + port + " 127.0.0.1\nallow_anonymous true\nmax_queued_messages 0\n");
        broker = new Child(folder, List.of(program, "-c", "mosquitto.conf"));
    }

    /** What makes a gateway subscribe. */
    public Map<String, String> settings() {
        return Map.of("gateway.mqtt.bench.url", "mqtt://" + Ports.address(port), "gateway.mqtt.bench.topics", TOPIC);
    }

    /** Each line of the file as a message, with QoS 1. */
    public void publish(Path lines) throws IOException, InterruptedException {
        Child.run(
                folder.resolve("publisher"),
                List.of(
                        "sh",
                        "-c",
                        "mosquitto_pub -h 127.0.0.1 -p \"$1\" -t \"$2\" -q 1 -l < \"$3\"",
                        "sh",
                        Integer.toString(port),
                        TOPIC,
                        lines.toString()));
    }

    @Override
    public void close() {
        broker.kill();
    }
}
