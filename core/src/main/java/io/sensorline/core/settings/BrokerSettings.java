package io.sensorline.core.settings;

import java.util.Map;

/** The keys under {@code sensorline.broker}. */
public interface BrokerSettings {
    /** Kafka's own settings, which override the launcher's. */
    Map<String, String> kafka();
}
