package io.sensorline.cli.bench.report;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the report as Markdown, to a file and to the terminal, a line at a time so that a run that is cut short keeps it. */
public final class Findings {
    public static final String FILE = "report.md";

    private final Path folder;
    private final PrintStream terminal;
    private final List<List<Object>> targets = new ArrayList<>();

    public Findings(Path folder, PrintStream terminal) throws IOException {
        this.folder = folder;
        this.terminal = terminal;
        Files.writeString(folder.resolve(FILE), "# Benchmark\n");
    }

    public void heading(String title) throws IOException {
        say("## " + title);
    }

    public void say(String paragraph) throws IOException {
        write("\n" + paragraph);
    }

    public void table(String... columns) throws IOException {
        write("");
        row((Object[]) columns);
        write("|" + "---|".repeat(columns.length));
    }

    public void row(Object... cells) throws IOException {
        write(Stream.of(cells).map(Findings::cell).collect(Collectors.joining(" | ", "| ", " |")));
    }

    public void chart(String name, Chart chart) throws IOException {
        Files.writeString(folder.resolve(name + ".svg"), chart.svg());
        say("![" + chart.title() + "](" + name + ".svg)");
    }

    public void atLeast(String measure, double target, double found) {
        targets.add(
                List.of(measure, "at least " + Figures.text(target), found, found >= target ? "met" : "**missed**"));
    }

    public void atMost(String measure, double target, double found) {
        targets.add(List.of(measure, "at most " + Figures.text(target), found, found <= target ? "met" : "**missed**"));
    }

    /** Ends the report with the targets that were measured. */
    public void sumUp() throws IOException {
        if (!targets.isEmpty()) {
            heading("Targets");
            table("measure", "target", "found", "");
        }
        for (List<Object> target : targets) {
            row(target.toArray());
        }
    }

    private static String cell(Object value) {
        if (value instanceof Double measured) {
            return Figures.text(measured);
        }
        return value instanceof Number count ? String.format(Locale.ROOT, "%,d", count.longValue()) : value.toString();
    }

    private void write(String line) throws IOException {
        terminal.println(line);
        Files.writeString(folder.resolve(FILE), line + "\n", StandardOpenOption.APPEND);
    }
}
