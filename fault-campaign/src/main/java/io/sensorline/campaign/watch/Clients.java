package io.sensorline.campaign.watch;

import io.sensorline.campaign.rig.Keys;
import java.util.Map;

/** Settings of the campaign's Kafka clients. They give up on a silent broker quickly, to add little to a pause. */
final class Clients {
    private Clients() {}

    static Map<String, Object> settings(Keys keys) {
        Map<String, Object> settings = keys.kafka();
        settings.putAll(Map.of(
                "request.timeout.ms", 1500,
                "socket.connection.setup.timeout.ms", 500,
                "socket.connection.setup.timeout.max.ms", 500,
                "reconnect.backoff.max.ms", 250,
                "retry.backoff.max.ms", 250,
                "metadata.max.age.ms", 1000,
                "enable.metrics.push", false));
        return settings;
    }
}
