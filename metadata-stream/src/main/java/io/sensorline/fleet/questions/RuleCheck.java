package io.sensorline.fleet.questions;

import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.RuleSettings;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Sensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the rules that can never hold, which is mostly because of a misspelt metric or sensor. */
public final class RuleCheck {
    /** A rule, and why no reading so far could have set it off, if none could. */
    public record Finding(
            String rule, String metric, @Nullable String problem) {}

    private final Fleet fleet;
    private final Map<String, RuleSettings> settings;
    private final Rules rules;

    public RuleCheck(Fleet fleet, Map<String, RuleSettings> settings) {
        this.fleet = fleet;
        this.settings = new TreeMap<>(settings);
        rules = new Rules(settings);
    }

    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        synchronized (fleet) {
            settings.forEach((name, rule) -> findings.add(new Finding(name, rule.metric(), problem(name, rule))));
        }
        return findings;
    }

    private @Nullable String problem(String name, RuleSettings rule) {
        Predicate<Sensor> watched = sensor -> rules.watches(name, sensor.id());
        Predicate<String> named = rule.metric()::equalsIgnoreCase;
        Predicate<Sensor> measures = sensor -> sensor.measures(named);
        if (seen(measures.and(watched)) || !seen(_ -> true)) {
            return null;
        }
        String patterns = "\"" + String.join("\" or \"", rule.sensors()) + "\"";
        if (!seen(measures)) {
            return "the metric \"" + rule.metric() + "\" has never been seen";
        }
        return seen(watched)
                ? "no sensor that matches " + patterns + " has reported \"" + rule.metric() + "\""
                : "no sensor that matches " + patterns + " has been seen";
    }

    private boolean seen(Predicate<Sensor> wanted) {
        return fleet.roster().all().stream().anyMatch(sensor -> sensor.hasReadings() && wanted.test(sensor));
    }
}
