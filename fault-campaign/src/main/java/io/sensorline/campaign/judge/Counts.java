package io.sensorline.campaign.judge;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.campaign.load.Progress;
import io.sensorline.campaign.load.Source;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each gateway's counts of parsed and rejected lines, as one place gives them. */
final class Counts {
    private final Place place;
    private final Map<String, Long> found = new TreeMap<>();

    Counts(Place place) {
        this.place = place;
    }

    /** Takes a record with {@code gateway}, {@code parsed} and {@code rejected}. */
    void add(JsonNode record) {
        String gateway = record.path("gateway").asText();
        found.merge(key(gateway, false), record.path("parsed").asLong(), Long::sum);
        found.merge(key(gateway, true), record.path("rejected").asLong(), Long::sum);
    }

    long total() {
        return found.values().stream().mapToLong(Long::longValue).sum();
    }

    Finding finding(Map<Source, Progress> load) {
        Map<String, Long> least = expected(load, Progress::accepted);
        Map<String, Long> most = expected(load, Progress::offered);
        Score score = new Score();
        Stream.concat(most.keySet().stream(), found.keySet().stream())
                .distinct()
                .forEach(key -> score.compare(
                        found.getOrDefault(key, 0L),
                        least.getOrDefault(key, 0L),
                        most.getOrDefault(key, 0L),
                        () -> key));
        return score.finding(place);
    }

    private static Map<String, Long> expected(Map<Source, Progress> load, Function<Progress, Integer> upTo) {
        Map<String, Long> counts = new TreeMap<>();
        load.forEach((source, progress) -> {
            int lines = upTo.apply(progress);
            long bad = IntStream.range(0, lines).filter(source::isBad).count();
            counts.merge(key(source.gateway(), false), lines - bad, Long::sum);
            counts.merge(key(source.gateway(), true), bad, Long::sum);
        });
        return counts;
    }

    private static String key(String gateway, boolean rejected) {
        return (rejected ? "lines rejected from " : "lines parsed from ") + gateway;
    }
}
