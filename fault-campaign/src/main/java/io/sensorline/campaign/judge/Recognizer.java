package io.sensorline.campaign.judge;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.campaign.load.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the line of the load that some output stands for. Output that differs from it in any way stands for none. */
final class Recognizer {
    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,8}");
    private static final String LABEL = "sensor ";

    private final Map<String, Source> sources;

    Recognizer(List<Source> sources) {
        this.sources = sources.stream().collect(Collectors.toMap(Source::name, source -> source));
    }

    Optional<Line> text(String text) {
        int sensorEnd = text.indexOf(';');
        if (sensorEnd < LABEL.length()) {
            return Optional.empty();
        }
        return find(text.substring(LABEL.length(), sensorEnd), text.substring(text.lastIndexOf(' ') + 1))
                .filter(line -> line.text().equals(text));
    }

    /** The record gives sensor and gateway, and the reading gives time, metric and value. */
    Optional<Line> reading(JsonNode record, JsonNode reading) {
        String sensor = record.path("sensor").asText();
        JsonNode value = reading.path("value");
        return find(sensor, value.isInt() ? value.asText() : "").filter(line -> {
            Source source = line.source();
            return source.sensor(line.number()).equals(sensor)
                    && source.gateway().equals(record.path("gateway").asText())
                    && source.recordTime(line.number())
                            .equals(reading.path("time").asText())
                    && source.metric(line.number())
                            .equals(reading.path("metric").asText());
        });
    }

    private Optional<Line> find(String sensor, String value) {
        Source source = sources.get(sensor.substring(0, Math.max(0, sensor.lastIndexOf('-'))));
        return source == null || !NUMBER.matcher(value).matches()
                ? Optional.empty()
                : Optional.of(new Line(source, Integer.parseInt(value)));
    }
}
