package io.sensorline.fleet.gauges;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.util.Map;

/** The series of one gauge. Meters are made and removed only when the set of labels changes. */
final class Family {
    private final MultiGauge gauge;
    private volatile Map<Tags, Number> values = Map.of();

    Family(String name, String description, MeterRegistry meters) {
        gauge = MultiGauge.builder("sensorline.fleet." + name)
                .description(description)
                .register(meters);
    }

    void set(Number value) {
        set(Map.of(Tags.empty(), value));
    }

    void set(Map<Tags, Number> series) {
        boolean same = series.keySet().equals(values.keySet());
        values = series;
        if (!same) {
            gauge.register(series.keySet().stream()
                    .<MultiGauge.Row<?>>map(
                            tags -> MultiGauge.Row.of(tags, () -> values.getOrDefault(tags, Double.NaN)))
                    .toList());
        }
    }
}
