package io.sensorline.cli;

import io.sensorline.cli.console.Progress;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.migrate.Comparison;
import io.sensorline.cli.probe.Drainer;
import io.sensorline.cli.probe.Target;
import io.sensorline.cli.send.GatewayLedger;
import io.sensorline.cli.send.Imports;
import io.sensorline.cli.send.Input;
import io.sensorline.cli.send.Planner;
import io.sensorline.cli.send.Upload;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Completes an archive that Kafka Connect began. */
@Command(
        name = "migrate",
        description = "Send the lines of old logs that the archive lacks. Running it again sends nothing twice.")
final class Migrate implements Callable<Integer> {
    /** As the old logs were compared: with no title passed over, and the day first. */
    private static final Options AS_LINES =
            Options.NONE.finding(Options.FORMAT, LineReader.FORMAT).with(Options.DATE_ORDER, "dmy");

    @Mixin
    Place place = new Place();

    @Parameters(
            paramLabel = "LOG",
            arity = "1..*",
            description = "Copies of all the old logs, from every Pi, in one go.")
    List<Path> logs = new ArrayList<>();

    @Option(names = "--dry-run", description = "Only count.")
    boolean dryRun;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Input.checkReadable(logs);
        Installation installation = place.runningAsNamed();
        Settings settings = SettingsFile.parse(installation.savedSettingsText(), installation.overrides());
        // What an interrupted run sent must be in the archive before that is compared.
        new Drainer(Target.of(installation), null).drain();
        Comparison comparison;
        try (Progress progress = new Progress()) {
            comparison = new Comparison(
                    logs, settings.dir().resolve(settings.archive().file()), settings.zone(), progress::show);
        }
        Comparison.Counts counts = comparison.counts();
        System.out.printf("%,12d lines in the logs%n%,12d lines in the archive%n", counts.logged(), counts.archived());
        System.out.printf(
                "%,12d of those are doubles, and %,d are in no log; both kinds stay%n",
                counts.doubled(), counts.onlyArchived());
        System.out.printf("%,12d lines are missing from the archive%n", counts.missing());
        if (dryRun || counts.missing() == 0) {
            System.out.println("Nothing was sent.");
            return 0;
        }
        long readings = send(comparison, installation);
        long rejected = counts.missing() - readings;
        new Drainer(Target.of(installation), null).drain();
        System.out.printf("Archived %,d readings. %,d lines were rejected.%n", readings, rejected);
        return rejected == 0 ? 0 : 1;
    }

    /**
     * Returns how many readings it sent. The unreadable go by themselves, so that no new neighbour settles a time that
     * its own log could not; and only once, or a replay would find each of them twice.
     */
    private static long send(Comparison comparison, Installation installation)
            throws IOException, InterruptedException {
        List<Path> parts = List.of(
                installation.dir().resolve("missing-lines"), installation.dir().resolve("unreadable-lines"));
        try (Progress progress = new Progress()) {
            try (OutputStream readable = new BufferedOutputStream(Files.newOutputStream(parts.get(0)));
                    OutputStream unreadable = new BufferedOutputStream(Files.newOutputStream(parts.get(1)))) {
                comparison.writeMissing(readable, unreadable);
            }
            Imports imports = new Imports(GatewayLedger.all(Target.of(installation), progress));
            Input missing = Input.of(parts.get(0), AS_LINES, progress);
            Input rejects = Input.of(parts.get(1), AS_LINES, progress);
            // The archive, and not the ledger, has said what is missing.
            long readings = Upload.send(imports, Planner.whole(imports, missing, AS_LINES))
                    .readings();
            if (!imports.hasAllOf(rejects)) {
                readings += Upload.send(imports, Planner.whole(imports, rejects, AS_LINES))
                        .readings();
            }
            return readings;
        } finally {
            for (Path part : parts) {
                Files.deleteIfExists(part);
            }
        }
    }
}
