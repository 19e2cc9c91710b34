package io.sensorline.campaign.report;

import io.sensorline.campaign.faults.Fault;
import io.sensorline.campaign.judge.Finding;
import io.sensorline.campaign.judge.Place;
import io.sensorline.campaign.judge.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a campaign found.
 *
 * @param leftOut the faults that needed root
 * @param problems what went wrong besides the judge's findings
 */
public record Report(
        long seed, Duration took, List<Outcome> outcomes, List<Fault> leftOut, Verdict verdict, List<String> problems) {
    public boolean passed() {
        return verdict.isClean() && problems.isEmpty();
    }

    public String markdown() {
        List<String> lines = new ArrayList<>();
        lines.add("# Fault campaign, seed " + seed + ": " + (passed() ? "passed" : "FAILED"));
        lines.add("");
        lines.add(totals());
        if (!leftOut.isEmpty()) {
            lines.add("");
            lines.add("Left out, for want of root: "
                    + leftOut.stream().map(Fault::name).collect(Collectors.joining(", ")) + ".");
        }
        lines.addAll(head("fault", "count", "median pause", "longest pause", "elections", "rebalances", "exits"));
        outcomes.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.fault().name(), TreeMap::new, Collectors.toList()))
                .forEach((name, ofKind) -> lines.add(faultRow(name, ofKind)));
        lines.addAll(head("place", "due", "lost", "repeated", "wrong"));
        verdict.findings()
                .forEach(at -> lines.add(row(at.place().title(), at.due(), at.lost(), at.repeated(), at.wrong())));
        lines.add("");
        lines.add(verdict.allowedRepeats() + " urgent readings came again under the same id, as they may.");
        lines.add("");
        problems.forEach(problem -> lines.add("- " + problem));
        verdict.findings()
                .forEach(at -> at.examples()
                        .forEach(example -> lines.add("- " + at.place().title() + ": " + example)));
        return String.join("\n", lines).strip() + "\n";
    }

    private String totals() {
        Finding topic = verdict.at(Place.READINGS);
        Finding archive = verdict.at(Place.ARCHIVE);
        return String.format(
                Locale.ROOT,
                "%d faults, %d of them power cuts, and %,d readings in %d s: %,d lost, %,d repeated.",
                outcomes.size(),
                outcomes.stream()
                        .filter(outcome -> outcome.fault().kind() == Fault.Kind.POWER)
                        .count(),
                topic.due(),
                took.toSeconds(),
                Math.max(topic.lost(), archive.lost()),
                Math.max(topic.repeated(), archive.repeated()));
    }

    private static String faultRow(String name, List<Outcome> outcomes) {
        List<Duration> pauses = outcomes.stream().map(Outcome::pause).sorted().toList();
        int count = pauses.size();
        return row(
                name,
                count,
                seconds(pauses.get((count - 1) / 2).plus(pauses.get(count / 2)).dividedBy(2)),
                seconds(pauses.get(count - 1)),
                outcomes.stream().mapToLong(Outcome::elections).sum(),
                outcomes.stream().mapToLong(Outcome::rebalances).sum(),
                outcomes.stream().mapToLong(Outcome::exits).sum());
    }

    public static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }

    private static List<String> head(String... titles) {
        return List.of("", row((Object[]) titles), "|---" + "|--:".repeat(titles.length - 1) + "|");
    }

    private static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
    }
}
