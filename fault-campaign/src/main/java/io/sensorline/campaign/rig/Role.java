package io.sensorline.campaign.rig;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The product's programs, with the heaps that a local installation gives them. */
public enum Role {
    BROKER("broker/broker.jar", 160),
    GATEWAY("sensor-gateway/quarkus-run.jar", 96),
    ROUTER("priority-router/quarkus-run.jar", 128),
    METADATA("metadata-stream/quarkus-run.jar", 128),
    ARCHIVE("archive-sink/quarkus-run.jar", 256);

    private final String jar;
    private final int heapMegabytes;

    Role(String jar, int heapMegabytes) {
        this.jar = jar;
        this.heapMegabytes = heapMegabytes;
    }

    /** Its name in the package. */
    String program() {
        return jar.substring(0, jar.indexOf('/'));
    }

    /** The command that runs this program of a package. */
    List<String> command(Path home, List<String> javaOptions, Map<String, String> settings) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                // No process lives long enough here to repay the second compiler.
                "-XX:TieredStopAtLevel=1",
                "-Xms32m",
                "-Xmx" + heapMegabytes + "m",
                "-Xss512k",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8"));
        command.addAll(javaOptions);
        settings.forEach((key, value) -> command.add("-D" + key + "=" + value));
        command.addAll(List.of("-jar", home.resolve("lib").resolve(jar).toString()));
        return command;
    }
}
