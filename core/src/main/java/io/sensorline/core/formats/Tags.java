package io.sensorline.core.formats;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Names the sensor of an InfluxDB point. */
public final class Tags {
    private Tags() {}

    /** With no tag that names a sensor, all that tells one series from another goes into the id, in the map's order. */
    public static String sensor(String measurement, Map<String, String> tags, Options options) {
        List<String> chosen = options.list(Options.SENSOR_COLUMN);
        if (!chosen.isEmpty()) {
            return chosen.stream().filter(tags::containsKey).map(tags::get).collect(Collectors.joining("/"));
        }
        Optional<Map.Entry<String, String>> named = tags.entrySet().stream()
                .filter(tag -> Meaning.of(tag.getKey()).meaning() == Meaning.SENSOR)
                .min(Comparator.comparingInt(tag -> Meaning.of(tag.getKey()).rank()));
        if (named.isPresent()) {
            return named.get().getValue();
        }
        String sensor = options.given(Options.SENSOR);
        StringJoiner id = new StringJoiner("/").add(requireNonNullElse(sensor, measurement));
        tags.forEach((key, value) -> {
            // Telegraf adds the host to every point.
            if (sensor == null || !key.equals("host")) {
                id.add(value);
            }
        });
        return id.toString();
    }
}
