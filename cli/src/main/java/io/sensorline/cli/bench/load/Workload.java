package io.sensorline.cli.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The readings of a made-up fleet, from a seed. Its sensors report in turn, each with three metrics. A value starts
 * anywhere in its range, and drifts by up to 0.2 at a time. Each cargo goes on in time from the one before.
 */
public final class Workload {
    public static final List<String> METRICS = List.of("Temperatura", "Humedad", "Luminosidad");

    /** Each metric's least value and span, in tenths. No rule holds for them. */
    private static final int[] LEAST = {100, 200, 0};

    private static final int[] SPAN = {300, 700, 9000};
    private static final List<String> TENTHS =
            IntStream.range(0, 9000).mapToObj(n -> n / 10 + "." + n % 10).toList();
    private static final int BUFFER_CHARACTERS = 1 << 18;

    /** A file of input, and the lines that the archive should then have. */
    public record Cargo(Path file, Digest digest) {
        public void appendTo(Path followed) throws IOException {
            try (FileChannel from = FileChannel.open(file);
                    FileChannel to = FileChannel.open(followed, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                for (long at = 0; at < from.size(); ) {
                    at += from.transferTo(at, from.size() - at, to);
                }
            }
        }
    }

    private final SplittableRandom random;
    private final List<String> sensors;
    private final long start;
    private final long intervalSeconds;
    private final long[] totalTenths = new long[METRICS.size()];
    private final int[] tenths;
    private boolean noise;
    private long turn;

    /** Each sensor reports every 10 s, from a day in the past. */
    public Workload(SplittableRandom seed, int sensors) {
        this(seed, sensors, Instant.parse("2020-01-01T00:00:00Z").plus(seed.nextInt(365), ChronoUnit.DAYS), 10);
    }

    public Workload(SplittableRandom seed, int sensors, Instant start, long intervalSeconds) {
        this.random = seed.split();
        this.sensors = IntStream.range(0, sensors).mapToObj(n -> "A" + n).toList();
        this.start = start.getEpochSecond();
        this.intervalSeconds = intervalSeconds;
        tenths = new int[sensors * METRICS.size()];
    }

    /** Has each value fall anywhere in its range, which is as hard to compress as can be. */
    public Workload noisy() {
        noise = true;
        return this;
    }

    public Cargo write(Path file, long readings) throws IOException {
        return write(file, readings, Spelling.LINES);
    }

    /** Replaces the file with so many readings, rounded up to whole sensors. */
    public Cargo write(Path file, long readings, Spelling spelling) throws IOException {
        Digest digest = Digest.NONE;
        StringBuilder lines = new StringBuilder();
        StringBuilder spelt = new StringBuilder(spelling.header());
        Spelling.When time = Spelling.When.of(start);
        try (OutputStream out = Files.newOutputStream(file)) {
            for (long left = readings; left > 0; turn++) {
                long second = start + turn * intervalSeconds / sensors.size();
                time = time.epochSecond() == second ? time : Spelling.When.of(second);
                String sensor = sensors.get((int) (turn % sensors.size()));
                String[] values = values();
                Spelling.LINES.write(lines, sensor, time, values);
                if (spelling != Spelling.LINES) {
                    spelling.write(spelt, sensor, time, values);
                }
                left -= values.length;
                if (left <= 0 || lines.length() > BUFFER_CHARACTERS) {
                    byte[] bytes = take(lines);
                    digest = digest.plus(Digest.of(bytes, bytes.length));
                    out.write(spelling == Spelling.LINES ? bytes : take(spelt));
                }
            }
        }
        return new Cargo(file, digest);
    }

    /** Of all the values of the metric that have been written. */
    public double mean(String metric) {
        return totalTenths[METRICS.indexOf(metric)] / 10.0 / turn;
    }

    private String[] values() {
        String[] values = new String[METRICS.size()];
        for (int i = 0; i < values.length; i++) {
            int series = (int) (turn % sensors.size()) * values.length + i;
            int next =
                    noise || turn < sensors.size() ? random.nextInt(SPAN[i]) : tenths[series] + random.nextInt(-2, 3);
            tenths[series] = Math.clamp(next, 0, SPAN[i] - 1);
            totalTenths[i] += LEAST[i] + tenths[series];
            values[i] = TENTHS.get(LEAST[i] + tenths[series]);
        }
        return values;
    }

    private static byte[] take(StringBuilder text) {
        byte[] bytes = text.toString().getBytes(UTF_8);
        text.setLength(0);
        return bytes;
    }
}
