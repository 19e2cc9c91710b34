package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which local installation is meant. */
class Place {
    private static final Path REAL = Path.of("data");
    private static final Path DEMO = Path.of("data-demo");

    @Option(names = "--dir", paramLabel = "DIR", description = "The installation's folder. Default: ./data")
    @Nullable
    Path dir;

    @Option(names = "--demo", description = "The demo, with simulated chips. Its default folder is ./data-demo")
    boolean demo;

    Path folder() {
        return dir != null ? dir : (demo ? DEMO : REAL);
    }

    /** For looking and stopping: with no option, the demo is meant if it alone is running. */
    Optional<Installation> alive() throws IOException {
        Optional<Installation> found = aliveIn(folder());
        if (found.isEmpty() && dir == null && !demo) {
            found = aliveIn(DEMO);
            found.ifPresent(_ -> System.err.println("Using the demo in ./" + DEMO));
        }
        return found;
    }

    Installation running() throws IOException {
        return alive().orElseThrow(this::notRunning);
    }

    /** For sending: real readings never go to the demo unasked. */
    Installation runningAsNamed() throws IOException {
        return aliveIn(folder()).orElseThrow(this::notRunning);
    }

    Problem notRunning() {
        return new Problem("nothing is running in " + folder()
                + ". Start it with \"sensorline up\", or name another with --dir or --demo");
    }

    private static Optional<Installation> aliveIn(Path folder) throws IOException {
        Optional<Installation> found = Installation.find(folder);
        return found.isPresent() && new Processes(found.get()).anyAlive() ? found : Optional.empty();
    }
}
