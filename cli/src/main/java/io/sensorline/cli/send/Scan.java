package io.sensorline.cli.send;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.formats.Chunks;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a file from its start, a stretch at a time, for all that must be known before any of it is sent. */
final class Scan {
    /**
     * A row, with where it ends in the file.
     *
     * @param refused the columns that gave no reading
     */
    record Seen(long end, List<Reading> readings, List<String> refused) {}

    /**
     * Readings that another import had too.
     *
     * @param lastLine the line that holds that import's last reading, or 0
     */
    record Overlap(Sent other, long lastLine) {}

    private static final int SAMPLED = 32;

    private final Input input;
    private final TreeSet<Long> lowest = new TreeSet<>();
    private final Map<Long, Sent> others = new HashMap<>();
    private Options options;
    private long at;
    private long lines;
    private long lineStart;
    private long rows;
    private @Nullable Long first;
    private long last;
    private long highest = Long.MAX_VALUE;
    private long lastRowStart;
    private long lastRowEnd;
    private boolean lastRowRejected;
    private @Nullable Overlap overlap;
    /** Where in this chunk another import's last reading ends. Lines are counted once, however often it comes. */
    private int overlapEnd;

    /** Times are taken as written and names as they stand, so that a reading is the same under other options. */
    Scan(Input input, Options given) {
        this.input = input;
        options = given.with(Options.ZONE, "UTC").without(Options.RENAME);
    }

    /** From here on, it looks out for readings of these. */
    void compareWith(List<Sent> imports) {
        for (Sent other : imports) {
            if (!other.sample().some().isEmpty()) {
                other.sample().some().forEach(fingerprint -> others.put(fingerprint, other));
                others.put(other.sample().last(), other);
            }
        }
    }

    /** Returns how many rows it passed. */
    long readTo(long end) throws IOException {
        rows = 0;
        try (InputStream in = input.open("checking", at, end)) {
            Chunks chunks = new Chunks(in, options);
            for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
                options = rowsOf(chunk, this::see);
                if (overlap != null && overlapEnd > 0) {
                    overlap = new Overlap(overlap.other(), lines + LineEnds.count(chunk, 0, overlapEnd) + 1);
                    overlapEnd = 0;
                }
                int afterLast = LineEnds.afterLast(chunk, 0, chunk.length);
                lineStart = afterLast == 0 ? lineStart : at + afterLast;
                lines += LineEnds.count(chunk, 0, chunk.length);
                at += chunk.length;
            }
        }
        return rows;
    }

    /** The next row, as it would be if the file ended there. It is not passed. */
    Optional<Seen> peek(long end) throws IOException {
        List<Seen> seen = new ArrayList<>();
        rowsOf(input.bytes(at, end), row -> {
            Cause cause = row.cause();
            List<String> refused = cause == null ? List.of() : cause.columns();
            seen.add(new Seen(at + row.end(), List.copyOf(row.readings()), refused));
        });
        return seen.stream().findFirst();
    }

    private Options rowsOf(byte[] bytes, Consumer<Row> listener) {
        return Rows.learn(bytes, options, null, RepeatedHour.settledAs(null), listener);
    }

    private void see(Row row) {
        rows++;
        lastRowStart = at + row.start();
        lastRowEnd = at + row.end();
        lastRowRejected = row.cause() != null;
        for (Reading reading : row.readings()) {
            last = fingerprint(reading);
            if (first == null) {
                first = last;
            }
            if (last < highest && lowest.add(last) && lowest.size() > SAMPLED) {
                highest = requireNonNull(lowest.pollLast());
            }
            Sent other = others.isEmpty() ? null : others.get(last);
            if (other != null && other.sample().last() == last) {
                overlap = new Overlap(other, 0);
                overlapEnd = row.end();
            } else if (other != null && overlap == null) {
                overlap = new Overlap(other, 0);
            }
        }
    }

    /** It is stored, and rests only on hash codes that Java specifies. */
    private static long fingerprint(Reading reading) {
        long hash = mix(reading.time().epochSecond(), reading.time().nano());
        hash = mix(hash, reading.sensor().hashCode());
        hash = mix(hash, reading.metric().hashCode());
        return mix(hash, reading.value().hashCode());
    }

    private static long mix(long hash, int more) {
        long product = (hash * 0x9E3779B97F4A7C15L + more) * 0xBF58476D1CE4E5B9L;
        return product ^ (product >>> 31);
    }

    /** What the rows so far have shown, such as their header. */
    Options found() {
        return new Options(options.found());
    }

    long lines() {
        return lines;
    }

    Optional<Overlap> overlap() {
        return Optional.ofNullable(overlap);
    }

    /** The note that says that all so far is sent. */
    Sent note(Options settled) throws IOException {
        boolean json = "json".equals(options.get(Options.FORMAT));
        // An array that gains rows loses its closing bracket.
        long bytes = json && !lastRowRejected ? lastRowEnd : at;
        long rowStart = json ? (lastRowRejected && lastRowEnd == at ? lastRowStart : bytes) : lineStart;
        Checksum checksum = new Checksum();
        try (InputStream in = input.open("checking", 0, bytes)) {
            checksum.addUpTo(bytes, in);
        }
        Sent.Sample sample = new Sent.Sample(
                Stream.concat(Stream.ofNullable(first), lowest.stream()).toList(), last);
        return new Sent(
                Sent.VERSION, input.name(), settled.map(), sample, bytes, checksum.value(), bytes - rowStart, false);
    }
}
