package io.sensorline.cli.bench.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Kafka Connect's file source and file sink, in one standalone worker that is tuned for throughput. */
public final class Connect extends Peer {
    private static final String VERSION = "4.3.1";

    /** Maven fetches Connect. */
    public Connect(StockKafka kafka, String mvn) throws IOException, InterruptedException {
        super(kafka, "Connect");
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>bench</groupId><artifactId>connect</artifactId><version>1</version>
                  <dependencies>
                    <dependency><groupId>org.apache.kafka</groupId><artifactId>connect-runtime</artifactId><version>%1$s</version></dependency>
                    <dependency><groupId>org.apache.kafka</groupId><artifactId>connect-file</artifactId><version>%1$s</version></dependency>
                  </dependencies>
                </project>
                """.formatted(VERSION));
        Child.run(
                folder,
                List.of(
                        mvn,
                        "--batch-mode",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
                        "-DoutputDirectory=lib"));
        writeSettings();
        launch(List.of(
                Child.java(),
                "-Xms512m",
                "-Xmx512m",
                "-XX:+UseParallelGC",
                Child.GC_LOG,
                "-cp",
                "lib/*",
                "org.apache.kafka.connect.cli.ConnectStandalone",
                "worker.properties",
                "source.properties",
                "sink.properties"));
    }

    private void writeSettings() throws IOException {
        Files.writeString(
                folder.resolve("worker.properties"), """
                bootstrap.servers=%s
                listeners=http://%s
                plugin.discovery=service_load
                key.converter=org.apache.kafka.connect.storage.StringConverter
                value.converter=org.apache.kafka.connect.storage.StringConverter
                offset.storage.file.filename=offsets
                producer.acks=all
                producer.compression.type=lz4
                producer.batch.size=262144
                producer.linger.ms=20
                producer.max.in.flight.requests.per.connection=5
                consumer.max.poll.records=10000
                """.formatted(kafka.bootstrap(), Ports.address(Ports.next())));
        Files.writeString(folder.resolve("source.properties"), """
                name=source
                connector.class=org.apache.kafka.connect.file.FileStreamSourceConnector
                file=input
                topic=%s
                batch.size=10000
                """.formatted(name()));
        Files.writeString(folder.resolve("sink.properties"), """
                name=sink
                connector.class=org.apache.kafka.connect.file.FileStreamSinkConnector
                file=output
                topics=%s
                """.formatted(name()));
    }

    /** The settings of a Kafka client. */
    public Map<String, Object> kafka() {
        return Map.of("bootstrap.servers", kafka.bootstrap());
    }
}
