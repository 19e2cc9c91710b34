package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys under {@code sensorline.broker}. Only the broker launcher needs them, so it alone insists on them. */
public interface BrokerSettings {
    /** Which list a node is in. */
    enum Kind {
        BROKER,
        CONTROLLER
    }

    @WithDefault("broker")
    Kind role();

    /** This node's place in its list, from 1. */
    Optional<@WithConverter(Converters.Count.class) Integer> id();

    /** A Kafka UUID, the same on every node. */
    Optional<String> clusterId();

    /** Every broker in the order of its id, as {@code host:clientPort:controllerPort:httpPort}. */
    Optional<List<String>> hosts();

    /** Every controller, as {@code host:controllerPort:httpPort}, if the brokers are not the controllers too. */
    Optional<List<String>> controllers();

    /** The address to listen on, if not the one that the others know this node by. */
    Optional<String> bind();

    /** How long records stay, though they have been read. */
    @WithDefault("20d")
    @WithConverter(Converters.WholeSeconds.class)
    Duration keep();

    /** The free bytes below which gateways are held back. */
    @WithDefault("512MB")
    @WithConverter(Converters.Size.class)
    long reserve();

    /** The bytes that this node may count on, reserve included, if not the whole disk. */
    Optional<@WithConverter(Converters.Size.class) Long> maxSize();

    /** Kafka's own settings, which override the launcher's. */
    Map<String, String> kafka();
}
