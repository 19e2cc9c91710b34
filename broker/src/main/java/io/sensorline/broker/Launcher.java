package io.sensorline.broker;

import io.sensorline.broker.node.CannotStart;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.KafkaSettings;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.node.LocalAdmin;
import io.sensorline.broker.node.Storage;
import io.sensorline.broker.node.TopicKeeper;
import io.sensorline.broker.watch.Endpoints;
import io.sensorline.broker.watch.Health;
import io.sensorline.broker.watch.Health.Check;
import io.sensorline.broker.watch.Metrics;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Runs one Kafka node until a signal stops it. Exits with 2 for bad settings, and with 1 for any other failure. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) {
        int status = 1;
        try {
            run(SettingsFile.load());
        } catch (BadSettings e) {
            System.err.println(e.getMessage());
            status = 2;
        } catch (CannotStart e) {
            System.err.println(e.getMessage());
        } catch (Throwable e) {
            LoggerFactory.getLogger(Launcher.class).error("The broker failed", e);
        }
        // After a signal the JVM is already on its way out, and this call only waits for that.
        System.exit(status);
    }

    private static void run(Settings settings) throws Exception {
        Layout layout = Layout.of(settings);
        KafkaNode node =
                new KafkaNode(KafkaSettings.of(layout, settings.broker().kafka()));
        Storage storage = Storage.open(layout);
        Chores chores = new Chores();
        TopicKeeper topics = new TopicKeeper(layout, node, new LocalAdmin(layout.self()), settings.partitions());
        Health health = new Health(
                List.of(new Check("launcher", chores::allAlive)),
                List.of(
                        new Check(
                                "kafka",
                                () -> node.broker().isPresent()
                                        && node.cluster().isActive(layout.id())),
                        new Check("topics", topics::allExist),
                        new Check("leaders", () -> node.cluster().leaderless().isEmpty())));
        Endpoints.serve(
                layout.self(),
                Map.of(
                        "/q/health", health::all,
                        "/q/health/live", health::live,
                        "/q/health/ready", health::ready,
                        "/q/metrics", new Metrics(layout, node)::scrape));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            chores.stop();
            node.stop();
        }));
        chores.every(Duration.ofMillis(500), "Creating topics", topics::step);
        try (storage) {
            if (storage.isBlank()) {
                storage.format();
            }
            node.run();
        }
    }
}
