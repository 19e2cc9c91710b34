package io.sensorline.broker.node;

import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Network;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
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
            "authorizer.class.name");

    /** What Kafka's authorizer reads, beyond the broker's own settings. */
    private static final Set<String> OF_AUTHORIZER = Set.of("super.users", "allow.everyone.if.no.acl.found");

    private KafkaSettings() {}

    public static KafkaConfig of(Layout layout, Network network, Map<String, String> overrides) {
        overrides.keySet().forEach(KafkaSettings::checkOverride);
        Properties properties = resource("kafka.properties");
        if (network == Network.WIFI) {
            properties.putAll(resource("wifi.properties"));
        }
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
        if (!KafkaConfig.configNames().contains(key)
                && !OF_AUTHORIZER.contains(key)
                && !key.startsWith("listener.name.")) {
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

    private static void place(Layout layout, Properties properties) {
        String clients = "PLAINTEXT://" + layout.self().clientAddress();
        String controllers = CONTROLLER_LISTENER + "://" + layout.self().controllerAddress();
        String voters = layout.hosts().stream()
                .map(host -> host.id() + "@" + host.controllerAddress())
                .collect(Collectors.joining(","));
        String replicas = Integer.toString(layout.replicas());
        String majority = Integer.toString(layout.majority());

        properties.setProperty("process.roles", "broker,controller");
        properties.setProperty("node.id", Integer.toString(layout.id()));
        properties.setProperty("log.dirs", Storage.logFolder(layout).toString());
        properties.setProperty("listeners", clients + "," + controllers);
        properties.setProperty("advertised.listeners", clients + "," + controllers);
        properties.setProperty("controller.listener.names", CONTROLLER_LISTENER);
        properties.setProperty("controller.quorum.voters", voters);
        properties.setProperty("default.replication.factor", replicas);
        properties.setProperty("offsets.topic.replication.factor", replicas);
        properties.setProperty("transaction.state.log.replication.factor", replicas);
        properties.setProperty("min.insync.replicas", majority);
        properties.setProperty("transaction.state.log.min.isr", majority);
    }
}
