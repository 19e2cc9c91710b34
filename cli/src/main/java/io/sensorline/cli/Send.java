package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.probe.Drainer;
import io.sensorline.cli.send.MonthFirst;
import io.sensorline.cli.send.Upload;
import io.sensorline.core.time.DateOrder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Imports files. */
@Command(name = "send", description = "Import files of lines. Once it returns, the gateway has them on disk.")
final class Send implements Callable<Integer> {
    @Mixin
    Place place = new Place();

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Lines such as \"sensor A87; 07/05/2017 19:18; Temperatura; 25\", in UTF-8.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy",
            description = "Whether the day or the month comes first. Default: the day")
    @Nullable
    DateOrder dateOrder;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times that name none. Default: the site's")
    @Nullable
    ZoneId zone;

    @Option(
            names = "--wait",
            description = "Return once the readings are archived, and exit with 1 if a line was rejected.")
    boolean waitForArchive;

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkReadable(files);
        for (Path file : files) {
            checkDateOrder(file);
        }
        Installation installation = place.runningAsNamed();
        long rejected = 0;
        for (Path file : files) {
            Upload.Result result = send(file, installation.url(Program.SENSOR_GATEWAY));
            result.firstRejects().forEach(System.err::println);
            System.out.printf("%s: %,d readings, %,d rejected%n", file, result.readings(), result.rejected());
            rejected += result.rejected();
        }
        if (waitForArchive) {
            new Drainer(installation, null).drain();
            System.out.println("Archived.");
        }
        if (rejected > 0) {
            System.err.println("Rejected lines are kept: \"sensorline tail rejected --no-follow\" shows them all.");
        }
        return waitForArchive && rejected > 0 ? 1 : 0;
    }

    /** Before anything is sent, so that a slip in the last name does not leave half an import. */
    static void checkReadable(List<Path> files) {
        for (Path file : files) {
            if (!Files.isReadable(file) || Files.isDirectory(file)) {
                throw new Problem(file + (Files.exists(file) ? " is not a file that can be read" : " does not exist")
                        + ". Nothing was sent");
            }
        }
    }

    private void checkDateOrder(Path file) throws IOException {
        if (dateOrder == null && Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                Optional<String> line = MonthFirst.evidence(in);
                if (line.isPresent()) {
                    throw new Problem(file + " seems to have the month first, as in \"" + line.get()
                            + "\". Say which with --date-order mdy or --date-order dmy. Nothing was sent");
                }
            }
        }
    }

    private Upload.Result send(Path file, URI gateway) throws IOException, InterruptedException {
        Map<String, String> options = new HashMap<>();
        if (dateOrder != null) {
            options.put("date-order", dateOrder.name().toLowerCase(Locale.ROOT));
        }
        if (zone != null) {
            options.put("zone", zone.getId());
        }
        return Upload.send(file, gateway, options);
    }
}
