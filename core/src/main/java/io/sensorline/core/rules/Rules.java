package io.sensorline.core.rules;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.RuleSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the rules of an installation. Gateways screen with them, and routers decide with them. */
public final class Rules {
    private final Rule[] rules;

    public Rules(Map<String, RuleSettings> settings) {
        rules = new TreeMap<>(settings)
                .entrySet().stream()
                        .map(rule -> Rule.of(rule.getKey(), rule.getValue()))
                        .toArray(Rule[]::new);
    }

    /** The names of the rules that hold for the reading, sorted. */
    public List<String> holdingFor(Reading reading) {
        List<String> names = null;
        for (Rule rule : rules) {
            if (rule.holdsFor(reading)) {
                names = names == null ? new ArrayList<>() : names;
                names.add(rule.name());
            }
        }
        return names == null ? List.of() : names;
    }
}
