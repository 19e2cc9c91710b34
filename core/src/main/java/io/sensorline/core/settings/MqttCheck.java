package io.sensorline.core.settings;

import java.util.List;
import java.util.TreeMap;

/** Checks the MQTT subscriptions. */
final class MqttCheck {
    private MqttCheck() {}

    static void check(Settings settings, List<String> problems) {
        new TreeMap<>(settings.gateway().mqtt())
                .forEach((name, mqtt) -> check("sensorline.gateway.mqtt." + name + ".", mqtt, problems));
    }

    private static void check(String prefix, MqttSettings mqtt, List<String> problems) {
        try {
            if (!MqttAddress.of(mqtt.url()).tls()
                    && (mqtt.ca().isPresent() || mqtt.certificate().isPresent())) {
                problems.add(prefix + "url: expected mqtts://, since a certificate is given");
            }
        } catch (IllegalArgumentException e) {
            problems.add(prefix + "url: " + e.getMessage());
        }
        checkFilters(prefix + "topics", mqtt.topics(), problems);
        checkFilters(prefix + "ignore", mqtt.ignore().orElse(List.of()), problems);
        if (mqtt.password().isPresent() && mqtt.username().isEmpty()) {
            problems.add(prefix + "username: needs a value, since there is a password");
        }
        if (mqtt.certificate().isPresent() != mqtt.key().isPresent()) {
            problems.add(prefix + "certificate: goes together with key; give both or neither");
        }
    }

    private static void checkFilters(String key, List<String> filters, List<String> problems) {
        for (String filter : filters) {
            try {
                new TopicFilter(filter);
            } catch (IllegalArgumentException e) {
                problems.add(key + ": " + e.getMessage());
            }
        }
    }
}
