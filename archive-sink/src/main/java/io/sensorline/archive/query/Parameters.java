package io.sensorline.archive.query;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A request's parameters. A misspelt one is refused, since leaving it out would select more than was meant. */
public final class Parameters {
    private static final List<String> COMMON = List.of("sensor", "metric", "from", "to", "month", "step");

    private final Map<String, List<String>> given;

    public Parameters(Map<String, List<String>> given, String... others) {
        this.given = given;
        List<String> known = Stream.concat(COMMON.stream(), Stream.of(others)).toList();
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw new BadQuery("parameters", "only " + String.join(", ", known), name);
            }
        }
    }

    public Optional<String> one(String name) {
        List<String> values = all(name);
        if (values.size() > 1) {
            throw new BadQuery(name + ": expected it once");
        }
        return values.stream().findFirst();
    }

    List<String> all(String name) {
        return given.getOrDefault(name, List.of());
    }
}
