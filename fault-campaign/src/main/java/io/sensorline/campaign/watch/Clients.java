package io.sensorline.campaign.watch;

import java.util.HashMap;
import java.util.Map;

/** Settings of the campaign's Kafka clients. They give up on a silent broker quickly, to add little to a pause. */
final class Clients {
    private Clients() {}

    static Map<String, Object> settings(String bootstrap) {
        return new HashMap<>(Map.of(
                "bootstrap.servers", bootstrap,
                "request.timeout.ms", 1500,
                "socket.connection.setup.timeout.ms", 500,
                "socket.connection.setup.timeout.max.ms", 500,
                "reconnect.backoff.max.ms", 250,
                "retry.backoff.max.ms", 250,
                "metadata.max.age.ms", 1000,
                "enable.metrics.push", false));
    }
}
