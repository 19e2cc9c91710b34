package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.probe.Drainer;
import io.sensorline.cli.probe.Target;
import io.sensorline.cli.send.DryRun;
import io.sensorline.cli.send.GatewayLedger;
import io.sensorline.cli.send.Imports;
import io.sensorline.cli.send.Input;
import io.sensorline.cli.send.Plan;
import io.sensorline.cli.send.Planner;
import io.sensorline.cli.send.Upload;
import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import io.sensorline.core.security.Role;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Imports files. */
@Command(
        name = "send",
        sortOptions = false,
        description = "Import files: lines, CSV, JSON or Influx lines. Once it returns, the gateway has them on disk."
                + " Of a file that was sent before, it sends only the new rows.")
final class Send implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file, or - for standard input.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--wait",
            description = "Return once the readings are archived, and exit with 1 if a row was rejected.")
    boolean waitForArchive;

    @Option(names = "--dry-run", description = "Only show how the files would be read. Nothing need be running.")
    boolean dryRun;

    @Option(names = "--again", description = "Store the rows even if they were sent before.")
    boolean again;

    @Option(names = "--from-line", paramLabel = "N", description = "Take the lines before this one as sent.")
    long fromLine;

    @Mixin
    ReadAs readAs = new ReadAs();

    @Mixin
    Reach reach = new Reach();

    private final Progress progress = new Progress();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Options given = readAs.options();
        if (fromLine < 0 || (fromLine > 0 && (files.size() > 1 || dryRun))) {
            throw new Problem("--from-line takes a line of one file, from 1, and no dry run");
        }
        Input.checkReadable(files);
        try (progress) {
            return dryRun ? show(given) : send(given);
        }
    }

    private int show(Options given) throws IOException {
        Options options =
                Encodings.afterwards(given).with(Options.SITE_ZONE, siteZone().getId());
        long rejected = 0;
        for (Path file : files) {
            Input input = Input.of(file, given, progress);
            DryRun run = DryRun.of(input, options);
            report(input, List.of(), run.result());
            run.lines().forEach(line -> System.out.println("  " + line));
            rejected += run.result().rejected();
        }
        System.out.println("Nothing was sent.");
        return rejected > 0 ? 1 : 0;
    }

    private ZoneId siteZone() throws IOException {
        Optional<Installation> here = Installation.find(reach.folder());
        return here.isEmpty()
                ? ZoneId.systemDefault()
                : SettingsFile.parse(here.get().savedSettingsText(), here.get().overrides())
                        .zone();
    }

    private int send(Options given) throws IOException, InterruptedException {
        Target target = reach.targetAsNamed(Role.SENSOR_GATEWAY);
        if (waitForArchive) {
            // Refuses now, and not once all is sent, if the brokers are not known.
            target.kafka();
        }
        Imports imports = new Imports(GatewayLedger.all(target, progress));
        Planner planner = new Planner(imports, Encodings.afterwards(given), again, fromLine);
        List<Plan> plans = new ArrayList<>();
        for (Path file : files) {
            plans.add(planner.plan(Input.of(file, given, progress)));
        }
        long rejected = 0;
        for (Plan plan : plans) {
            Upload.Result result = Upload.send(imports, plan);
            report(plan.input(), plan.remarks(), result);
            rejected += result.rejected();
        }
        if (waitForArchive) {
            new Drainer(target, null).drain();
            System.out.println("Archived.");
        }
        if (rejected > 0) {
            System.err.println("Rejected rows are kept: \"sensorline tail rejected --no-follow\" shows them all, and"
                    + " \"sensorline replay\" reads them again with other options.");
        }
        return waitForArchive && rejected > 0 ? 1 : 0;
    }

    private void report(Input input, List<String> remarks, Upload.Result result) {
        progress.clear();
        result.firstRejects().forEach(System.err::println);
        remarks.forEach(remark -> System.out.println(input + ": " + remark));
        if (input.holdsBack()) {
            System.out.println(input + ": its last line is still being written, and is left for the next send");
        }
        System.out.println(input + ": " + result);
    }
}
