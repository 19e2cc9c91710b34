package io.sensorline.broker.node;

import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Tls;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Network;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import kafka.server.KafkaConfig;
import org.apache.kafka.common.config.ConfigException;

/** Kafka's settings in three layers: {@code kafka.properties}, what follows from the layout, and the user's own. */
public final class KafkaSettings {
    static final String CONTROLLER_LISTENER = "CONTROLLER";

    private static final String PREFIX = "sensorline.broker.kafka.";

    /** The launcher's guards rest on these. */
    private static final Set<String> FIXED = Set.of(
            "node.id",
            "broker.id",
            "process.roles",
            "log.dir",
            "log.dirs",
            "metadata.log.dir",
            "controller.quorum.voters",
            "controller.listener.names",
            "listeners",
            "listener.security.protocol.map",
            "inter.broker.listener.name",
            "security.inter.broker.protocol",
            "authorizer.class.name");

    private KafkaSettings() {}

    public static KafkaConfig of(Layout layout, Network network, Map<String, String> overrides) {
        overrides.keySet().forEach(KafkaSettings::checkOverride);
        Properties properties = resource("kafka.properties");
        if (network == Network.WIFI) {
            properties.putAll(resource("wifi.properties"));
        }
        listen(layout, properties);
        place(layout, properties);
        properties.putAll(overrides);
        try {
            return KafkaConfig.fromProps(properties, false);
        } catch (ConfigException | IllegalArgumentException e) {
            throw new BadSettings(PREFIX + "*: " + e.getMessage());
        }
    }

    private static void checkOverride(String key) {
        if (FIXED.contains(key)) {
            throw new BadSettings(PREFIX + key + ": the launcher sets this, and it cannot be changed");
        }
        if (!KafkaConfig.configNames().contains(key) && !key.startsWith("listener.name.")) {
            throw new BadSettings(PREFIX + key + ": Kafka has no such setting");
        }
    }

    private static Properties resource(String name) {
        try (InputStream file = KafkaSettings.class.getResourceAsStream(name)) {
            Properties properties = new Properties();
            properties.load(file);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** That of every listener, and the name of the clients'. */
    static String protocol(Layout layout) {
        return layout.credentials().isPresent() ? "SSL" : "PLAINTEXT";
    }

    private static void listen(Layout layout, Properties properties) {
        String protocol = protocol(layout);
        properties.setProperty("listeners", listeners(layout, layout.bind()));
        properties.setProperty(
                "advertised.listeners", listeners(layout, layout.self().name()));
        properties.setProperty("controller.listener.names", CONTROLLER_LISTENER);
        properties.setProperty("inter.broker.listener.name", protocol);
        properties.setProperty(
                "listener.security.protocol.map",
                protocol + ":" + protocol + "," + CONTROLLER_LISTENER + ":" + protocol);
        layout.credentials().ifPresent(credentials -> {
            properties.putAll(credentials.kafka());
            properties.setProperty("ssl.client.auth", "required");
            properties.setProperty("ssl.cipher.suites", Tls.CIPHERS);
            // Kafka hands its settings on to the authorizer.
            properties.setProperty(Credentials.KEY, credentials.folder().toString());
        });
    }

    private static String listeners(Layout layout, String host) {
        StringJoiner listeners = new StringJoiner(",");
        if (layout.self().isBroker()) {
            listeners.add(protocol(layout) + "://" + host + ":" + layout.self().clientPort());
        }
        if (layout.self().isController()) {
            listeners.add(
                    CONTROLLER_LISTENER + "://" + host + ":" + layout.self().controllerPort());
        }
        return listeners.toString();
    }

    private static void place(Layout layout, Properties properties) {
        String role = layout.self().isBroker() ? "broker" : "controller";
        String voters = layout.controllers().stream()
                .map(host -> host.id() + "@" + host.controllerAddress())
                .collect(Collectors.joining(","));
        String replicas = Integer.toString(layout.replicas());
        String majority = Integer.toString(layout.majority());

        properties.setProperty("process.roles", layout.isApart() ? role : "broker,controller");
        properties.setProperty("node.id", Integer.toString(layout.id()));
        properties.setProperty("log.dirs", Storage.logFolder(layout).toString());
        properties.setProperty("controller.quorum.voters", voters);
        properties.setProperty("default.replication.factor", replicas);
        properties.setProperty("offsets.topic.replication.factor", replicas);
        properties.setProperty("transaction.state.log.replication.factor", replicas);
        properties.setProperty("min.insync.replicas", majority);
        properties.setProperty("transaction.state.log.min.isr", majority);
    }
}
