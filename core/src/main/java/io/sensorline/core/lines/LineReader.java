package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import java.nio.charset.Charset;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads lines. Each one that is not blank becomes a reading or a reject, whatever its bytes. Not for several threads. */
public final class LineReader {
    /** Hears of each line in turn, with its place in the input, less its line end. */
    public interface Listener {
        void reading(Reading reading, int start, int end);

        void reject(Cause cause, int start, int end);
    }

    public static final String FORMAT = "lines";

    public static final Cause TOO_LONG =
            new Cause(Cause.Field.LINE, "expected a line of at most " + Limits.LINE_BYTES + " bytes");

    private static final byte[] PREFIX = "sensor".getBytes(UTF_8);
    private static final long PREFIX_WORD = Words.head(PREFIX, 0, PREFIX.length);
    private static final long LOWER_CASE = 0x202020202020L;

    private final Fields fields = new Fields();
    private final Names names;
    private final Values values = new Values();
    private final TimeReader times;
    private final RepeatedHour repeatedHour;

    public LineReader(ZoneId zone, DateOrder dateOrder, RepeatedHour repeatedHour) {
        this(new TimeReader(zone, dateOrder, repeatedHour), repeatedHour, UTF_8);
    }

    public LineReader(TimeReader times, RepeatedHour repeatedHour, Charset encoding) {
        this.times = times;
        this.names = new Names(encoding);
        this.repeatedHour = repeatedHour;
    }

    public void read(byte[] bytes, Listener listener) {
        int start = 0;
        while (start < bytes.length) {
            start = LineEnds.skipPadding(bytes, start);
            int end = LineEnds.next(bytes, start, bytes.length);
            if (end > start) {
                readLine(bytes, start, end, listener);
            }
            start = end + 1;
        }
    }

    private void readLine(byte[] bytes, int start, int end, Listener listener) {
        try {
            Reading reading = parse(bytes, start, end, true);
            if (reading != null) {
                listener.reading(reading, start, end);
            }
        } catch (BadLine e) {
            listener.reject(e.reason(), start, end);
        }
    }

    /**
     * Reads one line, and returns null if it is blank.
     *
     * @param number false to leave the value as it was written, for the caller to read
     */
    public @Nullable Reading parse(byte[] bytes, int start, int end, boolean number) throws BadLine {
        if (end - start > Limits.LINE_BYTES) {
            throw new BadLine(TOO_LONG.field(), TOO_LONG.message());
        }
        int count = fields.split(bytes, start, end);
        if (count == 0) {
            return null;
        }
        if (count != Fields.COUNT) {
            throw new BadLine(Cause.Field.LINE, "expected 4 fields (sensor; time; metric; value), found " + count);
        }
        String sensor = sensor(fields.get(0));
        String metric = names.read(fields.get(2), Cause.Field.METRIC);
        int series = sensor.hashCode() * 31 + metric.hashCode();
        EventTime time = time(fields.get(1), series);
        repeatedHour.passed(time.epochSecond(), series);
        return new Reading(
                sensor,
                time,
                metric,
                number ? values.read(fields.get(3)) : fields.get(3).text());
    }

    /** The prefix is required: a line that has lost its first letters must not pass for another sensor's. */
    private String sensor(Slice field) throws BadLine {
        int afterPrefix = field.from + PREFIX.length;
        boolean prefixed = field.blankAt(afterPrefix) > 0
                && (Words.head(field.bytes, field.from, afterPrefix) | LOWER_CASE) == PREFIX_WORD;
        if (!prefixed) {
            // A field that is no name at all, in another encoding perhaps, is told so first.
            names.read(field, Cause.Field.SENSOR);
            throw new BadLine(Cause.Field.SENSOR, "expected \"sensor\", a space and an id", field);
        }
        field.setTrimmed(field.bytes, afterPrefix, field.to);
        return names.read(field, Cause.Field.SENSOR);
    }

    private EventTime time(Slice field, int series) throws BadLine {
        try {
            return times.read(field.bytes, field.from, field.to, series);
        } catch (BadTime e) {
            throw new BadLine(e, field.text());
        }
    }
}
