package io.sensorline.archive.history;

import io.sensorline.archive.store.Source;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.LineOrder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a file's lines, chunk after chunk. Only their order settles the repeated hour, so a rebuild agrees. */
final class ChunkReader {
    private static final Logger LOG = LoggerFactory.getLogger(ChunkReader.class);

    private final LineOrder order;
    private final LineReader reader;

    /** The mark is that of the lines before the first chunk. */
    ChunkReader(ZoneId zone, String mark) {
        order = new LineOrder(Instant.MAX, false, mark);
        reader = new LineReader(zone, DateOrder.DMY, order);
    }

    /** Reads the lines that follow what the source stands for. */
    Source.Totals read(byte[] lines, Source source, Consumer<Reading> readings) {
        Tally tally = new Tally(readings);
        reader.read(lines, tally);
        if (tally.unreadable > 0) {
            LOG.warn(
                    "History cannot read all of {}, and leaves out {} lines, the first at byte {}: {}",
                    source.name(),
                    tally.unreadable,
                    source.bytes() + tally.firstRejectAt,
                    tally.firstReject);
        }
        return new Source.Totals(tally.count, tally.unreadable, tally.earliest, tally.latest);
    }

    String mark() {
        return order.mark();
    }

    private static final class Tally implements LineReader.Listener {
        final Consumer<Reading> readings;
        String firstReject = "";
        int firstRejectAt;
        long count;
        long unreadable;
        long earliest = Long.MAX_VALUE;
        long latest = Long.MIN_VALUE;

        Tally(Consumer<Reading> readings) {
            this.readings = readings;
        }

        @Override
        public void reading(Reading reading, int start, int end) {
            readings.accept(reading);
            count++;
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
    }
}
