package io.sensorline.archive.store;

import io.sensorline.archive.file.Stamp;
import java.util.Collection;

/**
 * How much of one of the archive's files the store holds.
 *
 * @param id what its readings are marked with, which stays when the file is renamed
 * @param checksum the CRC-32C of the bytes that have been read
 * @param mark the {@link LineOrder}'s, after those bytes
 * @param stamp the file's when it was read to its end, or {@link Stamp#MISSING} if more is left
 */
public record Source(int id, String name, long bytes, long checksum, String mark, Stamp stamp, Totals totals) {
    /** What a stretch of lines holds. The times are epoch seconds. */
    public record Totals(long readings, long unreadable, long earliest, long latest) {
        public static final Totals NONE = new Totals(0, 0, Long.MAX_VALUE, Long.MIN_VALUE);

        public Totals plus(Totals other) {
            return new Totals(
                    readings + other.readings,
                    unreadable + other.unreadable,
                    Math.min(earliest, other.earliest),
                    Math.max(latest, other.latest));
        }

        public static Totals of(Collection<Source> sources) {
            return sources.stream().map(Source::totals).reduce(NONE, Totals::plus);
        }
    }

    public static Source unread(int id, String name) {
        return new Source(id, name, 0, 0, "", Stamp.MISSING, Totals.NONE);
    }

    public Source renamed(String newName) {
        return new Source(id, newName, bytes, checksum, mark, Stamp.MISSING, totals);
    }
}
