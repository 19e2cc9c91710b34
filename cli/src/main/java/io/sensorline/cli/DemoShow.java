package io.sensorline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Feed;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.PriorityRecord;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Shows the demo as it happens: readings, the urgent ones that overtake them, alarms, and a sensor that goes silent. */
final class DemoShow {
    private static final Duration FLEET_PAUSE = Duration.ofSeconds(2);

    private final ReadingsReader reader = new ReadingsReader();
    private final LineWriter lines;
    private final Endpoint fleet;
    private final Set<String> activeAlarms = new HashSet<>();
    private final Set<String> silent = new HashSet<>();
    private long fleetAskedAt = System.nanoTime();

    private DemoShow(ZoneId zone, Endpoint fleet) {
        this.lines = new LineWriter(zone);
        this.fleet = fleet;
    }

    static void run(Installation installation, ZoneId zone, BooleanSupplier running)
            throws IOException, InterruptedException {
        Target target = Target.of(installation);
        DemoShow show = new DemoShow(zone, target.one(Role.METADATA_STREAM));
        Feed.follow(target.kafka(), List.of(Topic.READINGS, Topic.PRIORITY, Topic.ALARMS), false, running, show::take);
    }

    private void take(List<ConsumerRecord<byte[], byte[]>> records) throws IOException {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (record.topic().equals(Topic.PRIORITY.topicName())) {
                PriorityRecord urgent = Json.read(record.value(), PriorityRecord.class);
                System.out.printf(
                        "URGENT   %s: sensor %s, %s %s%n",
                        urgent.rule(), urgent.sensor(), urgent.metric(), urgent.value());
            } else if (record.topic().equals(Topic.ALARMS.topicName())) {
                showAlarm(AlarmRecord.read(record.value()));
            } else {
                reader.read(record.value()).forEach(lines::write);
                new String(lines.take(), UTF_8).lines().forEach(line -> System.out.println("reading  " + line));
            }
        }
        if (System.nanoTime() - fleetAskedAt > FLEET_PAUSE.toNanos()) {
            showSilence();
            fleetAskedAt = System.nanoTime();
        }
    }

    /** An alarm's record is written again at each change, most of which are no news. */
    private void showAlarm(AlarmRecord alarm) {
        if (alarm.isActive() ? activeAlarms.add(alarm.id()) : activeAlarms.remove(alarm.id())) {
            System.out.printf(
                    "ALARM    %s %s at sensor %s%n",
                    alarm.rule(), alarm.isActive() ? "starts" : "ends", alarm.sensor());
        }
    }

    private void showSilence() {
        Set<String> now = new HashSet<>();
        try {
            for (JsonNode problem :
                    fleet.get("/api/overview", FLEET_PAUSE).as(JsonNode.class).path("problems")) {
                if (problem.path("kind").asText().equals("sensor-silent")) {
                    now.add(problem.path("subject").asText());
                }
            }
        } catch (IOException restarting) {
            return;
        }
        now.stream()
                .filter(silent::add)
                .forEach(sensor -> System.out.println("SILENT   sensor " + sensor + " has stopped reporting"));
        silent.retainAll(now);
    }
}
