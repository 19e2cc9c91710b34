package io.sensorline.cli;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.probe.Drainer;
import io.sensorline.cli.probe.Feed;
import io.sensorline.cli.probe.Target;
import io.sensorline.cli.replay.Outcome;
import io.sensorline.cli.replay.Replayer;
import io.sensorline.cli.send.GatewayLedger;
import io.sensorline.core.batch.Timing;
import io.sensorline.core.formats.Encodings;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.records.RejectedRecord;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads rejects again. */
@Command(
        name = "replay",
        sortOptions = false,
        description = "Read rejected input again, with corrected options or a new parser. Doing so twice adds nothing.")
final class Replay implements Callable<Integer> {
    @Option(names = "--dry-run", description = "Only show what it would give.")
    boolean dryRun;

    @Option(
            names = "--wait",
            description = "Return once the readings are archived, and exit with 1 if a chosen reject is left.")
    boolean waitForArchive;

    @Option(names = "--source", paramLabel = "GLOB", description = "Only from there, such as import:2017.csv or mqtt:*")
    String source = "*";

    @Option(names = "--gateway", paramLabel = "NAME", description = "Only this gateway's.")
    @Nullable
    String gateway;

    @Option(
            names = "--field",
            paramLabel = "FIELD",
            description = "Only those whose cause is in the batch, line, sensor, time, metric or value.")
    Cause.@Nullable Field field;

    @Option(
            names = "--since",
            paramLabel = "DAY",
            description = "Only those that arrived from 2026-05-07 on, say, in UTC.")
    LocalDate since = LocalDate.MIN;

    @Option(names = "--until", paramLabel = "DAY", description = "Only those that arrived before that day.")
    LocalDate until = LocalDate.MAX;

    @Option(
            names = "--boot",
            paramLabel = "ID",
            description = "Only those of this boot of a gateway whose clock was not set.")
    @Nullable
    String boot;

    @Option(
            names = "--shift",
            paramLabel = "TIME",
            description = "What to add to their times, such as 1d2h30m, -90s or 0s.")
    @Nullable
    String shift;

    @Mixin
    ReadAs readAs = new ReadAs();

    @Mixin
    Reach reach = new Reach();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Replayer.Corrections corrections = corrections();
        Target target = reach.targetAsNamed(Role.SENSOR_GATEWAY);
        Outcome outcome = replay(target, corrections);
        outcome.causes().forEach(System.err::println);
        outcome.lines().forEach(System.out::println);
        if (dryRun) {
            System.out.println("Nothing was sent.");
        } else if (waitForArchive) {
            new Drainer(target, null).drain();
            System.out.println("Archived.");
        }
        return waitForArchive && outcome.anyLeft() ? 1 : 0;
    }

    private Outcome replay(Target target, Replayer.Corrections corrections) throws IOException, InterruptedException {
        Map<String, Object> kafka = target.kafka();
        // A reject of a moment ago may not have reached its topic.
        if (waitForArchive) {
            new Drainer(target, null).drain();
        }
        Pattern sources = Pattern.compile(
                Stream.of(source.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
        try (Progress progress = new Progress()) {
            Replayer replayer = new Replayer(GatewayLedger.all(target, progress), corrections, dryRun);
            AtomicLong seen = new AtomicLong();
            Feed.readAll(kafka, List.of(Topic.REJECTED), records -> {
                for (ConsumerRecord<byte[], byte[]> record : records) {
                    RejectedRecord reject = Json.read(record.value(), RejectedRecord.class);
                    NewerFormat.check("a reject", reject.version(), Json.RECORD_VERSION);
                    if (sources.matcher(reject.source()).matches() && isChosen(reject)) {
                        replayer.add(reject);
                    }
                }
                progress.show("Looked at %,d rejects".formatted(seen.addAndGet(records.size())));
            });
            return replayer.finish();
        }
    }

    private boolean isChosen(RejectedRecord reject) {
        LocalDate day = LocalDate.ofInstant(reject.arrival(), ZoneOffset.UTC);
        Timing timing = reject.context().timing();
        return (gateway == null || gateway.equals(reject.gateway()))
                && (field == null || field == reject.field())
                && !day.isBefore(since)
                && day.isBefore(until)
                && (boot == null || (timing != null && timing.objection() != null && boot.equals(timing.boot())));
    }

    private Replayer.Corrections corrections() {
        if ((boot == null) != (shift == null)) {
            throw new Problem("--boot and --shift go together, since a clock is wrong by one amount for one boot");
        }
        if (!Encodings.keepsAscii(readAs.options().encoding())) {
            throw new Problem("--encoding: rejects were cut into rows as if ASCII were itself, which in this encoding "
                    + "it is not. Send the file again with that option");
        }
        return new Replayer.Corrections(readAs.options(), shift == null ? null : span(shift));
    }

    private static Duration span(String text) {
        Matcher parts = Pattern.compile("([-+]?)(?=\\d)(\\d{1,5}d)?((?:\\d{1,6}h)?(?:\\d{1,8}m)?(?:\\d{1,10}s)?)")
                .matcher(text);
        if (!parts.matches()) {
            throw new Problem("--shift: expected a time such as 1d2h30m, -90s or 0s");
        }
        String clock = parts.group(3).isEmpty() ? "" : "T" + parts.group(3);
        return Duration.parse(parts.group(1) + "P" + requireNonNullElse(parts.group(2), "") + clock);
    }
}
