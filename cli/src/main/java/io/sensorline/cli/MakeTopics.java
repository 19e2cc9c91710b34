package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Cluster;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Does for somebody else's Kafka what the broker launcher does for ours. */
@Command(name = "topics", description = "Create the topics that are missing, on a Kafka that is not Sensorline's.")
final class MakeTopics implements Callable<Integer> {
    @Mixin
    Reach reach = new Reach();

    @Option(names = "--partitions", paramLabel = "N", description = "As in sensorline.partitions. Default: 3")
    int partitions = 3;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (partitions < 1) {
            throw new Problem("--partitions: expected 1 or more");
        }
        try (Cluster cluster = new Cluster(reach.target(Role.BROKER).kafka())) {
            cluster.createTopics(partitions);
        }
        System.out.println("Every topic exists. Their records stay for ever unless the brokers are Sensorline's: see"
                + " \"An existing Kafka\" in docs/broker.md.");
        return 0;
    }
}
