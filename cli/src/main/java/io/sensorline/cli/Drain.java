package io.sensorline.cli;

import io.sensorline.cli.probe.Drainer;
import io.sensorline.core.security.Role;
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
        description = "Wait until every spool is empty and no consumer is behind: before an upgrade, say.")
final class Drain implements Callable<Integer> {
    @Mixin
    Reach reach = new Reach();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long. Default: never")
    @Nullable
    Integer timeout;

    @Override
    public Integer call() throws IOException, InterruptedException {
        new Drainer(reach.target(Role.SENSOR_GATEWAY), timeout == null ? null : Duration.ofSeconds(timeout)).drain();
        System.out.println("Drained: all that was accepted is archived.");
        return 0;
    }
}
