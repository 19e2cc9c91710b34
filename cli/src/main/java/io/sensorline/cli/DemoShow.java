package io.sensorline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.install.Installation;
import io.sensorline.cli.probe.Feed;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Shows the demo's readings as they come out of the pipeline, and its urgent ones as they overtake them. */
final class DemoShow {
    private DemoShow() {}

    static void run(Installation installation, ZoneId zone, BooleanSupplier running)
            throws IOException, InterruptedException {
        ReadingsReader reader = new ReadingsReader();
        LineWriter lines = new LineWriter(zone);
        Feed.follow(installation.bootstrap(), List.of(Topic.READINGS, Topic.PRIORITY), false, running, records -> {
            for (ConsumerRecord<byte[], byte[]> record : records) {
                if (record.topic().equals(Topic.PRIORITY.topicName())) {
                    PriorityRecord urgent = Json.read(record.value(), PriorityRecord.class);
                    System.out.printf(
                            "URGENT   %s: sensor %s, %s %s%n",
                            urgent.rule(), urgent.sensor(), urgent.metric(), urgent.value());
                } else {
                    reader.read(record.value()).forEach(lines::write);
                    new String(lines.take(), UTF_8).lines().forEach(line -> System.out.println("reading  " + line));
                }
            }
        });
    }
}
