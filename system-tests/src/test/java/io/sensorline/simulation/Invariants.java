package io.sensorline.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.fixture.Topics;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The promises, checked against what was accepted. A line is known by its value, and many lines are equal. */
final class Invariants {
    private final Map<String, Integer> accepted = new HashMap<>();
    private final Map<String, Integer> stored = new HashMap<>();
    private final Map<String, String> urgentById = new HashMap<>();
    private int counted;

    static String line(int value) {
        return value < 0 ? "bad " + value : "sensor S" + value % 3 + "; 07/05/2017 19:18; T; " + value;
    }

    void accepted(int value) {
        accepted.merge(line(value), 1, Integer::sum);
    }

    /** Called for every record, as it becomes visible. */
    void observe(FakeKafka.Sent sent) {
        JsonNode value = Topics.json(sent.value());
        switch (sent.topic()) {
            case READINGS -> value.findValues("value").forEach(reading -> storedOnce(line(reading.asInt())));
            case REJECTED -> storedOnce(value.path("text").asText());
            case METADATA ->
                counted += value.path("parsed").asInt() + value.path("rejected").asInt();
            default -> {
                String line = line(value.path("value").asInt());
                holds(
                        line.equals(urgentById.computeIfAbsent(value.path("id").asText(), _ -> line)),
                        "an id names one reading");
            }
        }
    }

    /** Called after every step of the sink. */
    void checkArchive(FakeFolder disk) {
        archived(disk)
                .forEach(
                        (line, count) -> holds(count <= stored.getOrDefault(line, count), "nothing is archived twice"));
    }

    /** Called once all is quiet. */
    void checkEnd(FakeFolder disk) {
        holds(stored.equals(accepted), "every accepted line is a reading or a reject");
        holds(
                counted
                        == accepted.values().stream()
                                .mapToInt(Integer::intValue)
                                .sum(),
                "the metadata counts every line");
        Map<String, Integer> readings = new HashMap<>(accepted);
        readings.keySet().removeIf(line -> line.startsWith("bad"));
        holds(
                archived(disk).equals(readings) && disk.names().stream().noneMatch(name -> name.contains("aside")),
                "the archive holds every reading once, and nothing else");
        readings.keySet()
                .removeIf(line -> Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)) <= World.URGENT_ABOVE);
        holds(
                count(urgentById.values().stream()).equals(readings),
                "just the urgent readings reach the priority topic");
    }

    private void storedOnce(String line) {
        holds(stored.merge(line, 1, Integer::sum) <= accepted.getOrDefault(line, 0), "nothing is stored twice");
    }

    private static Map<String, Integer> archived(FakeFolder disk) {
        return count(disk.names().stream()
                .filter(name -> name.equals(SimulatedSink.ARCHIVE) || name.startsWith(SimulatedSink.DAY))
                .map(name -> new String(disk.content(name), UTF_8))
                .flatMap(text -> text.substring(0, text.lastIndexOf('\n') + 1).lines()));
    }

    private static Map<String, Integer> count(Stream<String> lines) {
        return lines.collect(Collectors.toMap(line -> line, _ -> 1, Integer::sum));
    }

    private static void holds(boolean holds, String invariant) {
        if (!holds) {
            throw new AssertionError("broken: " + invariant);
        }
    }
}
