package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.records.NewerFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command. It exits with 0 if it did what was asked, 2 if it was asked wrongly, and 1 otherwise. */
@Command(
        name = "sensorline",
        description = "Carries sensor readings to a file, exactly once, over a replicated Kafka.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            Up.class,
            Down.class,
            Status.class,
            Tail.class,
            Send.class,
            Replay.class,
            Scan.class,
            Drain.class,
            Export.class,
            Verify.class,
            Bench.class,
            Migrate.class,
            MakeSecrets.class,
            MakeTopics.class,
            K8s.class,
            Images.class,
            Systemd.class,
            Dev.class,
            Supervise.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        CommandLine command = new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, _, _) -> {
                    if (failure instanceof Problem || failure instanceof NewerFormat) {
                        System.err.println("sensorline: " + failure.getMessage());
                    } else if (failure instanceof IOException
                            || failure instanceof UncheckedIOException
                            || failure instanceof KafkaException) {
                        System.err.println("sensorline: " + failure);
                    } else {
                        throw failure;
                    }
                    return 1;
                });
        System.exit(command.execute(arguments));
    }

    /** Reads the version from the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sensorline " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
