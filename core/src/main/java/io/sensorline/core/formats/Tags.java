package io.sensorline.core.formats;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names the sensor of an InfluxDB point. */
public final class Tags {
    private final List<String> chosen;
    private final @Nullable String given;

    public Tags(Options options) {
        chosen = options.list(Options.SENSOR_COLUMN);
        given = options.given(Options.SENSOR);
    }

    /** With no tag that names a sensor, all that tells one series from another goes into the id, in the map's order. */
    public String sensor(String measurement, Map<String, String> tags) {
        if (!chosen.isEmpty()) {
            return chosen.stream().filter(tags::containsKey).map(tags::get).collect(Collectors.joining("/"));
        }
        String named = named(tags);
        if (named != null) {
            return named;
        }
        StringJoiner id = new StringJoiner("/").add(requireNonNullElse(given, measurement));
        tags.forEach((key, value) -> {
            // Telegraf adds the host to every point.
            if (given == null || !key.equals("host")) {
                id.add(value);
            }
        });
        return id.toString();
    }

    /** The value of the tag that most surely names a sensor. */
    private static @Nullable String named(Map<String, String> tags) {
        String best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            Meaning.Named key = Meaning.of(tag.getKey());
            if (key.meaning() == Meaning.SENSOR && key.rank() < bestRank) {
                best = tag.getValue();
                bestRank = key.rank();
            }
        }
        return best;
    }
}
