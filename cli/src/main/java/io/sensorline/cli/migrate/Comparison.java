package io.sensorline.cli.migrate;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.archive.ArchiveFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Which lines of the logs an archive lacks. Equal lines are counted: three in the logs and two in the archive make one
 * missing. An archive too large for memory is compared a share of its fingerprints at a time.
 */
public final class Comparison {
    private static final long ARCHIVE_BYTES_PER_PASS = 256L << 20;
    private static final int USUAL_COMPRESSION = 12;

    private final List<Path> logs;
    private final ZoneId zone;
    /** By the place of the line among all lines of the logs. */
    private final BitSet missing = new BitSet();

    private int logged;
    private long archived;
    private long doubled;
    private long onlyArchived;

    /**
     * The counts, in lines.
     *
     * @param doubled in the archive more often than in the logs
     * @param onlyArchived in no log
     */
    public record Counts(long logged, long archived, long missing, long doubled, long onlyArchived) {}

    public Comparison(List<Path> logs, Path archive, ZoneId zone, Consumer<String> progress) throws IOException {
        this(logs, archive, zone, progress, (int) (unpackedBytes(archive) / ARCHIVE_BYTES_PER_PASS) + 1);
    }

    Comparison(List<Path> logs, Path archive, ZoneId zone, Consumer<String> progress, int passes) throws IOException {
        this.logs = logs;
        this.zone = zone;
        List<ArchiveFiles.Part> parts = ArchiveFiles.list(archive);
        for (int pass = 0; pass < passes; pass++) {
            progress.accept("Comparing, part " + (pass + 1) + " of " + passes);
            int share = pass;
            compare(parts, fingerprint -> Math.floorMod(fingerprint, passes) == share);
        }
        if (!ArchiveFiles.list(archive).equals(parts)) {
            throw new Problem("the archive closed a day while it was being compared; run this again. Nothing was sent");
        }
    }

    private static long unpackedBytes(Path archive) throws IOException {
        long bytes = 0;
        for (ArchiveFiles.Part part : ArchiveFiles.list(archive)) {
            bytes += Files.size(part.path()) * (part.isCompressed() ? USUAL_COMPRESSION : 1);
        }
        return bytes;
    }

    public Counts counts() {
        return new Counts(logged, archived, missing.cardinality(), doubled, onlyArchived);
    }

    /** Writes the missing lines, in the order of the logs: to one stream if they can be read, and else to the other. */
    public void writeMissing(OutputStream readable, OutputStream unreadable) throws IOException {
        readLogs((place, _, isReadable, text) -> {
            if (missing.get(place)) {
                try {
                    (isReadable ? readable : unreadable).write(text.get());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
    }

    private void compare(List<ArchiveFiles.Part> archive, LongPredicate inShare) throws IOException {
        LongStream.Builder found = LongStream.builder();
        for (ArchiveFiles.Part part : archive) {
            Fingerprints.read(part.open(), zone, (fingerprint, _, _) -> {
                if (inShare.test(fingerprint)) {
                    found.add(fingerprint);
                }
            });
        }
        long[] sorted = found.build().toArray();
        Arrays.sort(sorted);
        BitSet matched = new BitSet(sorted.length);
        readLogs((place, fingerprint, _, _) -> {
            if (inShare.test(fingerprint)) {
                int next = firstUnmatched(sorted, matched, fingerprint);
                if (next < sorted.length && sorted[next] == fingerprint) {
                    matched.set(next);
                } else {
                    missing.set(place);
                }
            }
        });
        archived += sorted.length;
        boolean inLogs = false;
        for (int i = 0; i < sorted.length; i++) {
            inLogs = matched.get(i) || (inLogs && sorted[i] == sorted[i - 1]);
            doubled += inLogs && !matched.get(i) ? 1 : 0;
            onlyArchived += inLogs ? 0 : 1;
        }
    }

    /** Equal fingerprints are matched from the left, so one search passes both the smaller and the matched. */
    private static int firstUnmatched(long[] sorted, BitSet matched, long fingerprint) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < fingerprint || (sorted[middle] == fingerprint && matched.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private interface Numbered {
        void line(int place, long fingerprint, boolean readable, Supplier<byte[]> text);
    }

    private void readLogs(Numbered listener) throws IOException {
        AtomicInteger place = new AtomicInteger();
        for (Path log : logs) {
            Fingerprints.read(
                    Files.newInputStream(log),
                    zone,
                    (fingerprint, readable, text) ->
                            listener.line(place.getAndIncrement(), fingerprint, readable, text));
        }
        if (logged != 0 && logged != place.get()) {
            throw new Problem("a log changed while it was being compared; use copies. Nothing was sent");
        }
        logged = place.get();
    }
}
