package io.sensorline.campaign.judge;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.campaign.load.Progress;
import io.sensorline.campaign.load.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Is shown all that came out, and says how it differs from what was accepted. It keeps a byte for each line and place,
 * and the id of each urgent reading. Any thread may call it.
 */
public final class Judge {
    private final Recognizer recognizer;
    private final Tally readings = new Tally(Place.READINGS);
    private final Tally priority = new Tally(Place.PRIORITY);
    private final Tally rejected = new Tally(Place.REJECTED);
    private final Tally archive = new Tally(Place.ARCHIVE);
    private final Counts metadata = new Counts(Place.METADATA);
    private final Counts fleet = new Counts(Place.FLEET);
    private final Map<String, Line> urgentById = new HashMap<>();
    private final Map<Source, Integer> newest = new HashMap<>();
    private long allowedRepeats;

    public Judge(List<Source> sources) {
        this.recognizer = new Recognizer(sources);
    }

    /** Takes a value of the readings topic. */
    public synchronized void readings(JsonNode record) {
        if (record.path("readings").isEmpty()) {
            readings.wrong("no readings in " + record);
        }
        for (JsonNode reading : record.path("readings")) {
            Optional<Line> line = recognizer.reading(record, reading);
            count(readings, line, () -> record.path("sensor") + " " + reading);
            line.ifPresent(found -> newest.merge(found.source(), found.number(), Math::max));
        }
    }

    /** Takes a value of the priority topic, and returns its line unless it has come before under that id. */
    public synchronized Optional<Line> priority(JsonNode record) {
        Optional<Line> line = recognizer.reading(record, record).filter(_ -> record.hasNonNull("id"));
        Line before = line.map(found -> urgentById.putIfAbsent(record.path("id").asText(), found))
                .orElse(null);
        if (before == null) {
            count(priority, line, record::toString);
            return line;
        }
        if (line.get().equals(before)) {
            allowedRepeats++;
        } else {
            priority.wrong("the id of another reading: " + record);
        }
        return Optional.empty();
    }

    /** Takes a value of the rejected topic. */
    public synchronized void rejected(JsonNode record) {
        Optional<Line> line = recognizer
                .text(record.path("text").asText())
                .filter(_ -> !record.path("cause").asText("").isEmpty());
        count(rejected, line, record::toString);
    }

    /** Takes a value of the metadata topic. */
    public synchronized void metadata(JsonNode record) {
        metadata.add(record);
    }

    /** Takes the fleet API's last answer about the gateways. */
    public synchronized void fleet(JsonNode gateways) {
        gateways.forEach(fleet::add);
    }

    /** Takes a line of the archive, without its end. */
    public synchronized void archived(String text) {
        count(archive, recognizer.text(text), () -> text);
    }

    /** The highest number of the source's lines on the readings topic, or -1. */
    public synchronized int newest(Source source) {
        return newest.getOrDefault(source, -1);
    }

    public synchronized boolean archiveIsBehind() {
        return archive.total() < readings.total();
    }

    public synchronized long linesInMetadata() {
        return metadata.total();
    }

    /** Call it once, when all has come out. */
    public synchronized Verdict verdict(Map<Source, Progress> load) {
        return new Verdict(
                List.of(
                        readings.finding(load),
                        priority.finding(load),
                        rejected.finding(load),
                        archive.finding(load),
                        metadata.finding(load),
                        fleet.finding(load)),
                allowedRepeats);
    }

    private static void count(Tally tally, Optional<Line> line, Supplier<String> output) {
        line.ifPresentOrElse(tally::add, () -> tally.wrong("never sent: " + output.get()));
    }
}
