package io.sensorline.service.kafka;

import io.smallrye.reactive.messaging.ClientCustomizer;
import jakarta.inject.Singleton;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.eclipse.microprofile.config.Config;

/** A channel's {@code retries} sets both the connector's retries and the client's. Only the client's keep order. */
@Singleton
final class ProducerRetries implements ClientCustomizer<Map<String, Object>> {
    @Override
    public Map<String, Object> customize(String channel, Config channelConfig, Map<String, Object> client) {
        client.replace(ProducerConfig.RETRIES_CONFIG, Integer.toString(Integer.MAX_VALUE));
        return client;
    }
}
