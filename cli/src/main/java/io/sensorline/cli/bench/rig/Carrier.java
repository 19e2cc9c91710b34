package io.sensorline.cli.bench.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Something that carries the lines of a followed file to another file, through Kafka. */
public interface Carrier {
    String name();

    Path input();

    Path output();

    /** Its brokers among them. */
    List<Child> processes();

    /** What its topics take on one broker. */
    long brokerBytes() throws IOException;

    /** Called before so many lines are appended. */
    default void expect(long lines) throws IOException {}

    /** The size of the logs of one broker's partitions whose names start so. */
    static long logBytes(Path broker, String prefix) throws IOException {
        try (Stream<Path> files = Files.walk(broker)) {
            return files.filter(file -> file.toString().endsWith(".log")
                            && file.getName(file.getNameCount() - 2).toString().startsWith(prefix))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }
}
