package io.sensorline.cli.send;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.probe.Http;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Sends one file, part by part. Each part has an idempotency key, so one whose answer was lost can be sent again. */
public final class Upload {
    private static final int REJECTS_SHOWN = 10;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** What the gateway made of the file. */
    public record Result(long readings, long rejected, List<String> firstRejects) {}

    private final URI gateway;
    private final String name;
    private final Map<String, String> query;
    private final Progress progress;
    private long lines;

    private Upload(URI gateway, String name, Map<String, String> options, Progress progress) {
        this.gateway = gateway;
        this.name = name;
        this.query = new HashMap<>(options);
        this.progress = progress;
        query.put("name", Limits.isName(name) ? name : "unnamed");
    }

    /** The options are the gateway's query parameters. */
    public static Result send(Path file, URI gateway, Map<String, String> options)
            throws IOException, InterruptedException {
        try (InputStream in = Files.newInputStream(file);
                Progress progress = new Progress()) {
            return new Upload(gateway, String.valueOf(file.getFileName()), options, progress)
                    .send(in, Files.size(file));
        }
    }

    /** The size is for showing progress, and is 0 if unknown. */
    private Result send(InputStream in, long size) throws IOException, InterruptedException {
        String id = UUID.randomUUID().toString();
        Chunks chunks = new Chunks(in);
        long sent = 0;
        long readings = 0;
        long rejected = 0;
        List<String> firstRejects = new ArrayList<>();
        for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
            Receipt receipt = post(id + "-" + sent, chunk);
            query.put("after", receipt.after());
            readings += receipt.readings();
            rejected += receipt.rejected();
            receipt.rejects().stream()
                    .limit(REJECTS_SHOWN - firstRejects.size())
                    .forEach(reject -> firstRejects.add(name + ":" + (lines + reject.line()) + ": " + reject.cause()));
            lines += LineEnds.count(chunk, 0, chunk.length);
            sent += chunk.length;
            progress.show("Sending %s: %s%,d lines".formatted(name, size == 0 ? "" : 100 * sent / size + "%, ", lines));
        }
        return new Result(readings, rejected, firstRejects);
    }

    private Receipt post(String key, byte[] chunk) throws IOException, InterruptedException {
        String parameters = query.entrySet().stream()
                .map(option -> option.getKey() + "=" + URLEncoder.encode(option.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                Http answer = Http.post(gateway.resolve("/readings/import?" + parameters), key, chunk);
                if (answer.status() == 202) {
                    return answer.as(Receipt.class);
                }
                if (answer.status() != 503) {
                    throw stopped("the gateway answered " + answer.status() + " " + new String(answer.body(), UTF_8));
                }
                // A full spool is waited for as long as it takes.
                deadline = System.nanoTime() + PATIENCE.toNanos();
                progress.show("Waiting: " + new String(answer.body(), UTF_8));
            } catch (IOException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw stopped("the gateway at " + gateway + " does not answer");
                }
                progress.show("Waiting for the gateway at " + gateway);
            }
            Thread.sleep(500);
        }
    }

    private Problem stopped(String why) {
        return new Problem("%s. It has confirmed the first %,d lines of %s".formatted(why, lines, name));
    }
}
