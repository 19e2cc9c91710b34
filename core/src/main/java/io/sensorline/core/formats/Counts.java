package io.sensorline.core.formats;

import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineEnds;
import java.util.ArrayList;
import java.util.List;

/** Counts the rows of some input, for its receipt. */
public final class Counts {
    private static final int REJECTS_SHOWN = 10;

    private final List<Receipt.Reject> rejects = new ArrayList<>();
    private int readings;
    private int rejected;
    private int missing;

    /** The input that the row is in starts after so many lines. */
    public void add(Row row, int linesBefore) {
        readings += row.readings().size();
        missing += row.missing();
        Cause cause = row.cause();
        if (cause != null && rejected++ < REJECTS_SHOWN) {
            rejects.add(
                    new Receipt.Reject(linesBefore + LineEnds.count(row.input(), 0, row.start()) + 1, cause.text()));
        }
    }

    public Receipt receipt(String after, Options next) {
        return new Receipt(readings, rejected, rejects, after, missing, next.found());
    }
}
