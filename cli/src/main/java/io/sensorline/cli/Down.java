package io.sensorline.cli;

import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Stops a local installation. */
@Command(name = "down", description = "Stop the installation. Its data stays, and so does anything not yet delivered.")
final class Down implements Callable<Integer> {
    @Mixin
    Place place = new Place();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Optional<Installation> installation = place.alive();
        if (installation.isEmpty()) {
            System.out.println("Nothing is running in " + place.folder() + ".");
            return 0;
        }
        System.err.println("Stopping " + installation.get().dir());
        new Processes(installation.get()).stop();
        System.out.println("Stopped.");
        return 0;
    }

    /** Ties an installation to this command: it stops, in order, when the command does. */
    static void atExit(Process supervisor) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (supervisor.isAlive()) {
                System.err.println("\nStopping");
                supervisor.destroy();
                supervisor.onExit().join();
            }
        }));
    }
}
