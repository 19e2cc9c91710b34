package io.sensorline.cli.install;

import java.util.HashMap;
import java.util.Map;

/**
 * What the demo adds to the settings: simulated chips of four kinds, of which A87 sets off a rule and B39 is unplugged,
 * and times short enough that both show within a minute.
 */
final class Demo {
    private static final Map<String, String> CHIPS =
            Map.of("A14", "bh1750", "A62", "bme280", "A87", "bme280", "B21", "scd4x", "B39", "sht4x");

    private Demo() {}

    static Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(Map.of(
                "sensorline.gateway.name", "demo",
                "sensorline.gateway.heartbeat-interval", "2s",
                "sensorline.gateway.clock.trust", "always",
                "sensorline.fleet.silence", "10s",
                "sensorline.rules.overheating.metric", "Temperatura",
                "sensorline.rules.overheating.above", "45",
                "sensorline.rules.overheating.hold", "5s",
                "sensorline.rules.frost.metric", "Temperatura",
                "sensorline.rules.frost.below", "0"));
        CHIPS.forEach((sensor, chip) -> {
            String key = "sensorline.gateway.sensors." + sensor;
            String interval = chip.equals("scd4x") ? "6s" : "2s";
            settings.putAll(Map.of(key + ".chip", chip, key + ".simulated", "true", key + ".interval", interval));
        });
        return settings;
    }
}
