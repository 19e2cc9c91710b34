package io.sensorline.core.time;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Settles the repeated hour for one piece of input, by when it arrived and by the order of its lines.
 *
 * <p>In turn: a time is not in the future; the first line of live input is from just now, if it can be; a line follows
 * the one before it within the hour; and last, a time that is just now is taken as that.
 */
public final class LineOrder implements RepeatedHour {
    /** How far the clocks of sensors, and so their lines, may be out of step. */
    private static final long SKEW_SECONDS = 300;

    private static final long NONE = Long.MIN_VALUE / 2;

    private final long arrival;
    private boolean expectsNow;
    private long preceding = NONE;
    /** The first series at the preceding time, if that came an hour or more after the time before it. */
    private @Nullable Integer hourlySeries;

    /**
     * Starts where earlier input from the same source left off.
     *
     * @param live whether the input was written a moment ago, and is no backlog or import
     * @param mark the {@link #mark()} of that earlier input, or empty
     * @throws NumberFormatException if it is neither
     */
    public LineOrder(Instant arrival, boolean live, String mark) {
        this.arrival = arrival.getEpochSecond();
        this.expectsNow = live;
        if (!mark.isEmpty()) {
            String[] parts = mark.split(":", 2);
            preceding = Long.parseLong(parts[0]);
            hourlySeries = parts.length > 1 ? Integer.valueOf(parts[1]) : null;
        }
    }

    /** What the next piece of input from this source needs to know. */
    public String mark() {
        if (preceding == NONE) {
            return "";
        }
        return hourlySeries == null ? Long.toString(preceding) : preceding + ":" + hourlySeries;
    }

    @Override
    public @Nullable Fold settle(long earlier, long later, int series) {
        if (earlier <= arrival + SKEW_SECONDS && later > arrival + SKEW_SECONDS) {
            return Fold.EARLIER;
        }
        boolean justNow = Math.abs(later - arrival) <= SKEW_SECONDS;
        if (justNow && expectsNow) {
            return Fold.LATER;
        }
        // An hourly logger never steps back: it writes 02:00 twice.
        boolean secondRound = earlier == preceding && hourlySeries != null && hourlySeries == series;
        if (!secondRound && follows(earlier, later - earlier)) {
            return Fold.EARLIER;
        }
        return justNow || follows(later, later - earlier) ? Fold.LATER : null;
    }

    private boolean follows(long time, long hour) {
        return time >= preceding - SKEW_SECONDS && time <= preceding + hour;
    }

    @Override
    public void passed(long epochSecond, int series) {
        expectsNow = false;
        if (epochSecond != preceding) {
            hourlySeries = preceding != NONE && epochSecond - preceding >= 3600 ? series : null;
            preceding = epochSecond;
        }
    }
}
