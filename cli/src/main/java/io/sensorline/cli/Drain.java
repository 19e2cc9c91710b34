package io.sensorline.cli;

import io.sensorline.cli.install.Installation;
import io.sensorline.cli.probe.Drainer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Waits until nothing is on its way. */
@Command(
        name = "drain",
        description = "Wait until the spool is empty and no consumer is behind: before an upgrade, say.")
final class Drain implements Callable<Integer> {
    @Mixin
    Place place = new Place();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long. Default: never")
    @Nullable
    Integer timeout;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Installation installation = place.running();
        new Drainer(installation, timeout == null ? null : Duration.ofSeconds(timeout)).drain();
        System.out.println("Drained: all that was accepted is archived.");
        return 0;
    }
}
