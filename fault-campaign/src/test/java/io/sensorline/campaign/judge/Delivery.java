package io.sensorline.campaign.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sensorline.campaign.load.Progress;
import io.sensorline.campaign.load.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** All that a faultless product would put out for a small load, as text that a test can spoil. */
final class Delivery {
    static final Source BULK = new Source("pi1", Source.Way.FILE);
    static final int LINES = 1200;

    final Map<Place, List<String>> output = new EnumMap<>(Place.class);
    Progress progress = new Progress(LINES, LINES);

    Delivery() {
        for (int number = 0; number < LINES; number++) {
            deliver(number);
        }
        at(Place.METADATA).addAll(List.of(counts(1000, 1), counts(199, 0)));
        at(Place.FLEET).add("[" + counts(1199, 1) + "]");
    }

    List<String> at(Place place) {
        return output.computeIfAbsent(place, _ -> new ArrayList<>());
    }

    void replace(Place place, int index, String from, String to) {
        assertThat(at(place).get(index)).contains(from);
        at(place).set(index, at(place).get(index).replace(from, to));
    }

    Verdict verdict() {
        Judge judge = new Judge(List.of(BULK));
        at(Place.READINGS).forEach(record -> judge.readings(json(record)));
        at(Place.PRIORITY).forEach(record -> judge.priority(json(record)));
        at(Place.REJECTED).forEach(record -> judge.rejected(json(record)));
        at(Place.METADATA).forEach(record -> judge.metadata(json(record)));
        at(Place.FLEET).forEach(answer -> judge.fleet(json(answer)));
        at(Place.ARCHIVE).forEach(judge::archived);
        return judge.verdict(Map.of(BULK, progress));
    }

    private void deliver(int number) {
        String line = BULK.line(number);
        if (line.contains("no time")) {
            at(Place.REJECTED).add("{'cause':'not a time','text':'%s'}".formatted(line));
            return;
        }
        String[] fields = line.substring("sensor ".length()).split("; ");
        String origin = "'sensor':'%s','gateway':'pi1'".formatted(fields[0]);
        String reading = "'time':'2017-05-07T00:00:00Z','metric':'%s','value':%s".formatted(fields[2], fields[3]);
        at(Place.ARCHIVE).add(line);
        at(Place.READINGS).add("{%s,'readings':[{%s}]}".formatted(origin, reading));
        if (fields[2].equals("Humo")) {
            at(Place.PRIORITY).add("{'id':'run-%d',%s,%s}".formatted(number, origin, reading));
        }
    }

    private static String counts(int parsed, int rejected) {
        return "{'gateway':'pi1','parsed':%d,'rejected':%d}".formatted(parsed, rejected);
    }

    private static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
