package io.sensorline.cli.send;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneOffset;
import java.util.BitSet;
import java.util.Optional;

/**
 * Notices a file whose dates have the month first. Read day first, some of its lines would be rejected, and the rest,
 * worse, would be given wrong dates.
 */
public final class MonthFirst {
    private MonthFirst() {}

    /** A line that reads only with the month first, unless another reads only with the day first. */
    public static Optional<String> evidence(InputStream in) throws IOException {
        Chunks chunks = new Chunks(in);
        Optional<String> evidence = Optional.empty();
        for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
            BitSet onlyDayFirst = readable(chunk, DateOrder.DMY);
            BitSet onlyMonthFirst = readable(chunk, DateOrder.MDY);
            BitSet both = (BitSet) onlyDayFirst.clone();
            both.and(onlyMonthFirst);
            onlyDayFirst.andNot(both);
            onlyMonthFirst.andNot(both);
            if (!onlyDayFirst.isEmpty()) {
                return Optional.empty();
            }
            int start = onlyMonthFirst.nextSetBit(0);
            if (start >= 0 && evidence.isEmpty()) {
                evidence =
                        Optional.of(new String(chunk, start, LineEnds.next(chunk, start, chunk.length) - start, UTF_8));
            }
        }
        return evidence;
    }

    /** Where the lines that can be read start. */
    private static BitSet readable(byte[] chunk, DateOrder order) {
        BitSet starts = new BitSet();
        new LineReader(ZoneOffset.UTC, order, RepeatedHour.settledAs(null)).read(chunk, new LineReader.Listener() {
            @Override
            public void reading(Reading reading, int start, int end) {
                starts.set(start);
            }

            @Override
            public void reject(Cause cause, int start, int end) {
                // The gateway reports rejects.
            }
        });
        return starts;
    }
}
