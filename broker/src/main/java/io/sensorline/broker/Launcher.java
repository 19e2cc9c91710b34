package io.sensorline.broker;

import io.sensorline.broker.node.CannotStart;
import io.sensorline.core.memory.Sweeper;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.SettingsFile;
import org.slf4j.LoggerFactory;

/** Runs one Kafka node until a signal stops it. Exits with 2 for bad settings, and with 1 for any other failure. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) {
        Sweeper.startIfAsked();
        int status = 1;
        try {
            GuardedNode node = new GuardedNode(SettingsFile.load());
            Runtime.getRuntime().addShutdownHook(new Thread(node::stop, "stop"));
            node.run();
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
}
