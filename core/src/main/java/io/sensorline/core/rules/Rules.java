package io.sensorline.core.rules;

import io.sensorline.core.settings.RuleSettings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All the rules of an installation. Gateways screen with them, and routers decide with them. */
public final class Rules {
    private final Rule[] rules;

    public Rules(Map<String, RuleSettings> settings) {
        rules = new TreeMap<>(settings)
                .entrySet().stream()
                        .map(rule -> Rule.of(rule.getKey(), rule.getValue()))
                        .toArray(Rule[]::new);
    }

    /**
     * The rule that an alarm goes by. One with no bound stands in for a name that the settings lack: that of readings
     * declared urgent, or of a rule since removed.
     */
    public Rule named(String name, String metric) {
        return Stream.of(rules)
                .filter(rule -> rule.name().equals(name) && rule.metric().equalsIgnoreCase(metric))
                .findFirst()
                .orElseGet(() -> Rule.unbounded(name, metric));
    }

    /** Whether the rule of that name covers the sensor, whatever it reports. */
    public boolean watches(String name, String sensor) {
        return Stream.of(rules)
                .anyMatch(rule -> rule.name().equals(name)
                        && rule.sensors().matcher(sensor).matches());
    }

    public Sieve sieve() {
        return new Sieve(List.of(rules));
    }
}
