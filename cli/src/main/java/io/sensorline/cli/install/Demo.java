package io.sensorline.cli.install;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the demo adds to the settings: three simulated chips, and rules that one of them sets off. */
final class Demo {
    private Demo() {}

    static Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(Map.of(
                "sensorline.gateway.name", "demo",
                "sensorline.rules.overheating.metric", "Temperatura",
                "sensorline.rules.overheating.above", "45",
                "sensorline.rules.frost.metric", "Temperatura",
                "sensorline.rules.frost.below", "0"));
        for (String sensor : List.of("A14", "A62", "A87")) {
            String key = "sensorline.gateway.sensors." + sensor;
            settings.putAll(Map.of(key + ".chip", "bme280", key + ".simulated", "true", key + ".interval", "2s"));
        }
        return settings;
    }
}
