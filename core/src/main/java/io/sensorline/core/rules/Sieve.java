package io.sensorline.core.rules;

import io.sensorline.core.lines.Decimals;
import io.sensorline.core.lines.Remembered;
import io.sensorline.core.reading.Reading;
import java.util.List;

/** Finds the rules that hold for a reading. Every reading passes through two of these. Not for several threads. */
public final class Sieve {
    /** The rules of one metric. None holds for a value between the two bounds. */
    private record Mesh(List<Rule> rules, double low, double high) {}

    private final List<Rule> rules;
    private final Remembered<Mesh> byMetric = new Remembered<>();

    Sieve(List<Rule> rules) {
        this.rules = rules;
    }

    /** Their names, sorted. */
    public List<String> holdingFor(Reading reading) {
        Mesh mesh = byMetric.get(reading.metric());
        if (mesh == null) {
            mesh = byMetric.put(reading.metric(), mesh(reading.metric()));
        }
        return mesh.rules.isEmpty() || passes(reading.value(), mesh) ? List.of() : exactly(reading, mesh.rules);
    }

    private static List<String> exactly(Reading reading, List<Rule> candidates) {
        return candidates.stream()
                .filter(rule -> rule.holdsFor(reading))
                .map(Rule::name)
                .toList();
    }

    private Mesh mesh(String metric) {
        List<Rule> own = rules.stream()
                .filter(rule -> rule.metric().equalsIgnoreCase(metric))
                .toList();
        double low = Double.NEGATIVE_INFINITY;
        double high = own.stream().allMatch(Rule::hasBound) ? Double.POSITIVE_INFINITY : low;
        for (Rule rule : own) {
            low = rule.below() == null ? low : Math.max(low, rule.below().doubleValue());
            high = rule.above() == null ? high : Math.min(high, rule.above().doubleValue());
        }
        return new Mesh(own, low, high);
    }

    /** Rounding keeps the order of numbers, so one whose double is strictly between the bounds is so itself. */
    private static boolean passes(String value, Mesh mesh) {
        double nearest = Decimals.nearest(value);
        return nearest > mesh.low && nearest < mesh.high;
    }
}
