package io.sensorline.core.batch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.Fold;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where input came from, and all that it takes to read it. Pieces share a batch only if their contexts are equal.
 *
 * @param source {@code http}, {@code i2c}, {@code file:} and a path, or {@code import:} and a name
 * @param urgent whether the sender declared all of it urgent
 * @param fold what the gateway, which saw the lines in order, made of times in the repeated hour
 * @param fragment set if the bytes are not whole lines
 * @param timing set if the gateway gave the readings their time while unsure of its clock
 * @param options the rest of the {@link Options}, such as a header row; null for plain lines
 */
public record Context(
        String source,
        String format,
        ZoneId zone,
        DateOrder dateOrder,
        boolean urgent,
        @Nullable Fold fold,
        @Nullable Fragment fragment,
        @Nullable Timing timing,
        @Nullable Map<String, String> options) {
    /** The source of the demo's chips, which a router outside the demo rejects. */
    public static final String SIMULATED = "simulated";

    /** Starts the source of a file that somebody has sent. */
    public static final String IMPORT = "import:";

    /** Part of a line. It is rejected unread, since half a number can look like a whole one. */
    public enum Fragment {
        /** The start of a line that is longer than a piece. */
        @JsonProperty("overlong")
        OVERLONG,
        /** More of such a line. */
        @JsonProperty("continued")
        CONTINUED,
        /** The last line of a file that was rotated away before the line ended. */
        @JsonProperty("unfinished")
        UNFINISHED;

        public Cause cause() {
            return this == UNFINISHED
                    ? new Cause(Cause.Field.LINE, "expected a line end before the file was rotated away")
                    : LineReader.TOO_LONG;
        }
    }

    public static Context lines(String source, ZoneId zone, DateOrder dateOrder, boolean urgent) {
        return new Context(source, LineReader.FORMAT, zone, dateOrder, urgent, null, null, null, null);
    }

    public static Context lines(String source, ZoneId zone) {
        return lines(source, zone, DateOrder.DMY, false);
    }

    public Context with(@Nullable Fold newFold, @Nullable Fragment newFragment) {
        return new Context(source, format, zone, dateOrder, urgent, newFold, newFragment, timing, options);
    }

    public Context withTiming(@Nullable Timing newTiming) {
        return new Context(source, format, zone, dateOrder, urgent, fold, fragment, newTiming, options);
    }

    /** The same, with one more option. */
    public Context withOption(String key, String value) {
        Map<String, String> more = new TreeMap<>(requireNonNullElse(options, Map.of()));
        more.put(key, value);
        return new Context(source, format, zone, dateOrder, urgent, fold, fragment, timing, more);
    }

    /** Whether its rows have no time of their own, and take the one in its options. */
    public boolean stamped() {
        return options != null && options.containsKey(Options.ARRIVAL);
    }

    /** Corrects the time of {@linkplain #stamped() stamped} rows. */
    public Context arrivedAt(Instant time) {
        return stamped()
                ? withOption(
                        Options.ARRIVAL, time.truncatedTo(ChronoUnit.SECONDS).toString())
                : this;
    }
}
