package io.sensorline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.export.Destination;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes out history. archive-sink reads the options' values, and does the sorting and the formats. */
@Command(
        name = "export",
        description = "Write archived readings, sorted by time, or their min, mean, max and count for each step.")
final class Export implements Callable<Integer> {
    /** A sort of years of readings is silent for long. */
    private static final Duration SILENCE = Duration.ofHours(1);

    private static final int ASKED_WRONGLY = 2;

    @Mixin
    Reach reach = new Reach();

    @Option(names = "--sensor", paramLabel = "ID", description = "Only this sensor. May be repeated.")
    List<String> sensors = new ArrayList<>();

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            description = "Only this metric, in any letter case. May be repeated.")
    List<String> metrics = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description = "From this date or time, such as 2027-01-02 or 2027-01-02T09:30.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "TIME", description = "Up to this date or time, which is left out.")
    @Nullable
    String to;

    @Option(names = "--month", paramLabel = "YYYY-MM", description = "One month in the site's zone, such as 2027-01.")
    @Nullable
    String month;

    @Option(names = "--step", paramLabel = "STEP", description = "hour, day, week, month, or a length such as 15m.")
    @Nullable
    String step;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "lines, csv, csv-es (for a Spanish spreadsheet) or parquet. Default: by the file's name;"
                    + " else lines, or csv with a step.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Replace the file if it exists.")
    boolean force;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Destination destination = new Destination(Path.of("-").equals(output) ? null : output, force);
        Endpoint sink = reach.target(Role.ARCHIVE_SINK).one(Role.ARCHIVE_SINK);
        try (Progress progress = new Progress()) {
            HttpURLConnection answer = ask(sink);
            while (answer.getHeaderField("Retry-After") != null) {
                progress.show("Waiting: " + error(answer));
                TimeUnit.SECONDS.sleep(1);
                answer = ask(sink);
            }
            if (answer.getResponseCode() != HttpURLConnection.HTTP_OK) {
                progress.clear();
                System.err.println("sensorline: " + error(answer));
                return answer.getResponseCode() == HttpURLConnection.HTTP_BAD_REQUEST ? ASKED_WRONGLY : 1;
            }
            try (InputStream body = answer.getInputStream()) {
                destination.save(body, bytes -> {
                    if (output != null) {
                        progress.show(String.format("Exported %,d MB", bytes >> 20));
                    }
                });
            } catch (IOException e) {
                if ("Broken pipe".equals(e.getMessage())) {
                    return 0;
                }
                throw new Problem("the export was cut off"
                        + (output == null ? "" : ", and " + output + " was not written") + ": " + e.getMessage());
            }
            progress.clear();
            report(answer);
            return 0;
        }
    }

    private HttpURLConnection ask(Endpoint sink) {
        try {
            return sink.stream("/api/export?" + query(), SILENCE);
        } catch (IOException e) {
            throw new Problem("archive-sink does not answer at " + sink.url() + ": " + e.getMessage());
        }
    }

    private String query() {
        StringJoiner query = new StringJoiner("&");
        BiConsumer<String, @Nullable String> add = (name, value) -> {
            if (value != null) {
                query.add(name + "=" + URLEncoder.encode(value, UTF_8));
            }
        };
        sensors.forEach(sensor -> add.accept("sensor", sensor));
        metrics.forEach(metric -> add.accept("metric", metric));
        add.accept("from", from);
        add.accept("to", to);
        add.accept("month", month);
        add.accept("step", step);
        add.accept("format", format != null ? format : formatByName());
        return query.toString();
    }

    private @Nullable String formatByName() {
        String name = String.valueOf(output).toLowerCase(Locale.ROOT);
        return Stream.of("csv", "parquet")
                .filter(ending -> name.endsWith("." + ending))
                .findFirst()
                .orElse(null);
    }

    private void report(HttpURLConnection answer) {
        long readings = answer.getHeaderFieldLong("Sensorline-Readings", 0);
        long unreadable = answer.getHeaderFieldLong("Sensorline-Unreadable-Lines", 0);
        if (readings == 0) {
            System.err.println("No archived reading matches.");
        } else if (output != null) {
            System.err.printf("Exported %,d readings to %s%n", readings, output);
        }
        if (unreadable > 0) {
            System.err.printf(
                    "%,d lines of the archive cannot be read, and are in no export. archive-sink's log names them.%n",
                    unreadable);
        }
    }

    private static String error(HttpURLConnection answer) throws IOException {
        try (InputStream body = answer.getErrorStream()) {
            return body != null && String.valueOf(answer.getContentType()).contains("json")
                    ? Json.MAPPER.readTree(body).path("error").asText("HTTP " + answer.getResponseCode())
                    : "expected archive-sink at " + answer.getURL().getAuthority() + ", found HTTP "
                            + answer.getResponseCode();
        }
    }
}
