package io.sensorline.cli.send;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what of a file is new, and refuses one that would be misread or partly doubled. It sends nothing. */
public final class Planner {
    private final Imports imports;
    private final Options given;
    private final boolean again;
    private final long fromLine;

    /**
     * The last two are the user's word on what is new.
     *
     * @param fromLine 0 if not given
     */
    public Planner(Imports imports, Options given, boolean again, long fromLine) {
        this.imports = imports;
        this.given = given;
        this.again = again;
        this.fromLine = fromLine;
    }

    /** A plan that sends all of the input, whatever it holds and whatever was sent before. */
    public static Plan whole(Imports imports, Input input, Options options) throws IOException {
        Scan scan = new Scan(input, options);
        scan.readTo(input.size());
        Sent note = scan.note(options);
        return new Plan(input, imports.newKey(note), options, 0, 0, null, note, List.of());
    }

    public Plan plan(Input input) throws IOException {
        Optional<Imports.Known> known = imports.startOf(input, given);
        String key = known.map(Imports.Known::key).orElse(null);
        Sent before = known.map(Imports.Known::sent)
                .filter(sent -> !again || sent.interrupted())
                .orElse(null);
        if (key != null && before != null && before.bytes() == input.size()) {
            return new Plan(input, key, given, input.size(), 0, null, before, nothingNew(input, before));
        }
        // The rows that a file has gained are read as the earlier ones were.
        Options options = before == null ? given : new Options(before.options()).with(given);
        Plan plan = Settling.meanwhile(input, options, settled -> new Draft(input, key, before, settled).plan());
        if (plan.start() < input.size()) {
            imports.expect(plan.key(), plan.note());
        }
        return plan;
    }

    private List<String> nothingNew(Input input, Sent before) {
        String remark =
                "nothing new: all of it was sent before" + under(input, before) + ". --again stores it once more";
        return before.options().entrySet().containsAll(given.map().entrySet())
                ? List.of(remark)
                : List.of(remark, "\"sensorline replay\" reads its rejects again with other options");
    }

    private static String under(Input input, Sent before) {
        return before.name().equals(input.name()) ? "" : ", as " + before.name();
    }

    /** The plan of a file that has to be read. */
    private final class Draft {
        private final Input input;
        private final @Nullable String key;
        private final @Nullable Sent before;
        private final Options settled;
        private final Scan scan;
        private final List<String> remarks = new ArrayList<>();
        private long start;

        Draft(Input input, @Nullable String key, @Nullable Sent before, Options settled) {
            this.input = input;
            this.key = key;
            this.before = before;
            this.settled = settled;
            scan = new Scan(input, settled);
        }

        Plan plan() throws IOException {
            start = fromLine == 0 ? 0 : input.startOfLine(fromLine);
            Plan.Regrown regrown = null;
            if (before != null && before.bytes() > start) {
                regrown = passOver(before);
            }
            scan.readTo(start);
            Options options = settled.with(scan.found());
            long lines = scan.lines();
            if (!again && fromLine == 0 && (before == null || !before.interrupted())) {
                scan.compareWith(imports.besides(key));
            }
            boolean anyRow = scan.readTo(input.size()) > 0;
            scan.overlap().ifPresent(this::refuse);
            if (before != null) {
                remarks.addAll(0, anyRow ? List.of(gained(before)) : nothingNew(input, before));
            }
            Sent note = scan.note(settled);
            String entry = key == null ? imports.newKey(note) : key;
            return new Plan(input, entry, options, anyRow ? start : input.size(), lines, regrown, note, remarks);
        }

        private String gained(Sent sent) {
            return sent.interrupted()
                    ? "going on where an earlier send stopped"
                    : "its start was sent before" + under(input, sent)
                            + ", so only the rows that it has gained are sent";
        }

        /** Moves the start past what was sent, or back to the last row of that if the row has grown. */
        private Plan.@Nullable Regrown passOver(Sent sent) throws IOException {
            start = sent.bytes();
            if (sent.unended() == 0 || LineEnds.is(input.bytes(start, start + 1)[0])) {
                return null;
            }
            start -= sent.unended();
            scan.readTo(start);
            List<Reading> had = scan.peek(sent.bytes()).map(Scan.Seen::readings).orElse(List.of());
            Optional<Scan.Seen> row = scan.peek(Math.min(input.size(), sent.bytes() + Limits.LINE_BYTES));
            List<Reading> has = row.map(Scan.Seen::readings).orElse(List.of());
            had.stream()
                    .filter(reading -> !has.contains(reading))
                    .forEach(cut -> remarks.add(
                            "line %d was sent before it was finished, so the archive also has %s %s, which is wrong"
                                    .formatted(scan.lines() + 1, cut.metric(), cut.value())));
            if (had.isEmpty() || has.isEmpty()) {
                return null;
            }
            Scan.Seen grown = row.orElseThrow();
            Stream<String> gained =
                    has.stream().filter(reading -> !had.contains(reading)).map(Reading::metric);
            List<String> columns =
                    Stream.concat(gained, grown.refused().stream()).toList();
            if (columns.isEmpty()) {
                start = grown.end();
                return null;
            }
            return new Plan.Regrown(grown.end(), columns);
        }

        private void refuse(Scan.Overlap overlap) {
            String rest = overlap.lastLine() == 0
                    ? "--from-line N sends the lines from N on"
                    : "Its line %d holds the last of them, so --from-line %d sends the lines after that"
                            .formatted(overlap.lastLine(), overlap.lastLine() + 1);
            throw new Problem(input + " has readings that were sent before, in "
                    + overlap.other().name()
                    + ", but it is not that file with rows added at the end: it may be edited, sorted or an older copy. "
                    + rest + ", and --again sends all of it. Nothing was sent");
        }
    }
}
