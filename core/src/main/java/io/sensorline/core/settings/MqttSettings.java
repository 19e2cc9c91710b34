package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The keys under {@code sensorline.gateway.mqtt.<name>}. {@link MqttCheck} checks them. */
public interface MqttSettings {
    /** See {@link MqttAddress}. */
    String url();

    /** See {@link TopicFilter}. The default is where Tasmota, ESPHome and Zigbee2MQTT publish readings. */
    @WithDefault("tele/+/SENSOR,+/sensor/+/state,+/binary_sensor/+/state,zigbee2mqtt/#")
    List<String> topics();

    /** Filters for topics that hold no readings. */
    Optional<List<String>> ignore();

    Optional<String> username();

    Optional<String> password();

    /** The PEM file of the authority that signed the broker's certificate, if Java does not trust it already. */
    Optional<Path> ca();

    /** The gateway's own certificate, for a broker that asks for one. */
    Optional<Path> certificate();

    Optional<Path> key();

    /** Names the session that the broker keeps. */
    Optional<@WithConverter(Converters.Name.class) String> clientId();

    /** The one gateway that subscribes, where several share these settings. */
    Optional<@WithConverter(Converters.Name.class) String> gateway();
}
