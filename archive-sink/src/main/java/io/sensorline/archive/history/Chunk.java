package io.sensorline.archive.history;

import io.sensorline.archive.store.Source;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.LineOrder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A chunk of the archive, read. */
final class Chunk implements LineReader.Listener {
    private final List<Reading> readings = new ArrayList<>();
    private final LineOrder order;
    private String firstReject = "";
    private int firstRejectAt;
    private long unreadable;
    private long earliest = Long.MAX_VALUE;
    private long latest = Long.MIN_VALUE;

    /** The mark is the previous chunk's. Only the order of the lines settles the repeated hour, so a rebuild agrees. */
    Chunk(byte[] lines, ZoneId zone, String mark) {
        order = new LineOrder(Instant.MAX, false, mark);
        new LineReader(zone, DateOrder.DMY, order).read(lines, this);
    }

    @Override
    public void reading(Reading reading, int start, int end) {
        readings.add(reading);
        earliest = Math.min(earliest, reading.time().epochSecond());
        latest = Math.max(latest, reading.time().epochSecond());
    }

    @Override
    public void reject(Cause cause, int start, int end) {
        if (unreadable++ == 0) {
            firstReject = cause.message();
            firstRejectAt = start;
        }
    }

    /** Names the first line that is no reading, given where in its file the chunk begins. */
    Optional<String> rejects(long position) {
        return unreadable == 0
                ? Optional.empty()
                : Optional.of(
                        unreadable + " lines, the first at byte " + (position + firstRejectAt) + ": " + firstReject);
    }

    List<Reading> readings() {
        return readings;
    }

    String mark() {
        return order.mark();
    }

    Source.Totals totals() {
        return new Source.Totals(readings.size(), unreadable, earliest, latest);
    }
}
