package io.sensorline.cli.replay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.send.Ledger;
import io.sensorline.cli.send.Ledgers;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Timing;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.RejectedRecord;
import io.sensorline.core.time.RepeatedHour;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads rejects again, here, and sends what they give as finished lines. What still cannot be read makes no new reject,
 * and waits for the next replay.
 */
public final class Replayer {
    /** Rejects are gathered by batch, within this many bytes, since other batches' may come between them. */
    private static final int GATHERED_BYTES = 16 << 20;

    private static final int PART_BYTES = 2 << 20;
    private static final Options FINISHED_LINES =
            Options.of(Map.of(Options.FORMAT, LineReader.FORMAT, Options.ZONE, "UTC"));

    /**
     * What the user has put right.
     *
     * @param shift given for the rejects of one boot, whose clock was wrong by as much
     */
    public record Corrections(Options options, @Nullable Duration shift) {}

    private final Ledgers ledgers;
    private final Corrections corrections;
    private final boolean dryRun;
    private final Outcome outcome = new Outcome();
    private final Map<String, List<RejectedRecord>> gathered = new LinkedHashMap<>(16, 0.75f, true);
    private long gatheredBytes;

    public Replayer(List<Ledger> gateways, Corrections corrections, boolean dryRun) {
        ledgers = new Ledgers(gateways, Replayed.PREFIX);
        this.corrections = corrections;
        this.dryRun = dryRun;
    }

    public void add(RejectedRecord reject) {
        String objection = objection(reject.context());
        if (objection != null) {
            outcome.leftAlone(objection);
            return;
        }
        gathered.computeIfAbsent(reject.batch(), _ -> new ArrayList<>()).add(reject);
        gatheredBytes += weight(reject);
        while (gatheredBytes > GATHERED_BYTES && gathered.size() > 1) {
            replayOldest();
        }
    }

    public Outcome finish() {
        while (!gathered.isEmpty()) {
            replayOldest();
        }
        return outcome;
    }

    private @Nullable String objection(Context context) {
        if (context.fragment() != null) {
            return "parts of lines, in which half a number could pass for a whole one";
        }
        if (context.source().equals(Context.SIMULATED)) {
            return "simulated readings";
        }
        Timing timing = context.timing();
        if (timing != null && timing.objection() != null && corrections.shift() == null) {
            return "the gateway's clock was not set; --boot " + timing.boot() + " --shift TIME corrects them";
        }
        return null;
    }

    private static int weight(RejectedRecord reject) {
        return 600 + 3 * reject.length();
    }

    private void replayOldest() {
        List<RejectedRecord> rejects =
                requireNonNull(gathered.remove(gathered.keySet().iterator().next()));
        gatheredBytes -= rejects.stream().mapToLong(Replayer::weight).sum();
        new Batch(rejects.getFirst()).replay(rejects);
    }

    /** The replay of one batch. */
    private final class Batch {
        private final String key;
        private final String source;
        private final RepeatedHour hour;
        private final Replayed done;
        private final LineWriter writer = new LineWriter(ZoneOffset.UTC);
        private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
        private boolean changed;

        Batch(RejectedRecord any) {
            key = Replayed.PREFIX + any.batch();
            source = any.source();
            // No new neighbour may settle a time that its own could not.
            hour = RepeatedHour.settledAs(any.context().fold());
            done = ledgers.entry(key).map(Replayed::of).orElseGet(Replayed::none);
        }

        void replay(List<RejectedRecord> rejects) {
            rejects.stream().filter(done::covers).forEach(_ -> outcome.replayedBefore());
            new Remains(rejects, done, corrections.options())
                    .forEach((options, bytes) -> Rows.learn(bytes, options, null, hour, this::take));
            post();
        }

        private void take(Row row) {
            Cause cause = row.cause();
            if (cause != null) {
                outcome.stillRejected(source, cause);
                if (row.readings().isEmpty()) {
                    return;
                }
            }
            List<Reading> readings = row.readings().stream().map(this::shifted).toList();
            outcome.read(readings);
            readings.forEach(writer::write);
            lines.writeBytes(writer.take());
            done.add(row.start(), row.end(), cause == null ? List.of() : cause.columns());
            changed = true;
            if (lines.size() > PART_BYTES) {
                post();
            }
        }

        private Reading shifted(Reading reading) {
            long seconds =
                    requireNonNullElse(corrections.shift(), Duration.ZERO).toSeconds();
            EventTime time = reading.time();
            int precision = seconds % 60 == 0 ? time.precision() : Math.max(time.precision(), EventTime.SECONDS);
            EventTime moved = new EventTime(time.epochSecond() + seconds, time.nano(), precision);
            return new Reading(reading.sensor(), moved, reading.metric(), reading.value());
        }

        private void post() {
            if (changed && !dryRun) {
                ledgers.post(key, done, "replay:" + source, "", FINISHED_LINES, lines.toByteArray());
            }
            lines.reset();
            changed = false;
        }
    }
}
