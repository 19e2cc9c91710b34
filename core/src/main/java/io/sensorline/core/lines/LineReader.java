package io.sensorline.core.lines;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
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

    private static final String PREFIX = "sensor";

    private final Fields fields = new Fields();
    private final Names names = new Names();
    private final Values values = new Values();
    private final TimeReader times;
    private final RepeatedHour repeatedHour;

    public LineReader(ZoneId zone, DateOrder dateOrder, RepeatedHour repeatedHour) {
        this.times = new TimeReader(zone, dateOrder, repeatedHour);
        this.repeatedHour = repeatedHour;
    }

    public void read(byte[] bytes, Listener listener) {
        int start = 0;
        while (start < bytes.length) {
            start = skipPadding(bytes, start);
            int end = LineEnds.next(bytes, start, bytes.length);
            if (end > start) {
                readLine(bytes, start, end, listener);
            }
            start = end + 1;
        }
    }

    /** Passes a byte-order mark, and the NULs that a truncated or half-synced log has before its text. */
    private static int skipPadding(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] == 0) {
            at++;
        }
        boolean marked = at + 2 < bytes.length
                && bytes[at] == (byte) 0xEF
                && bytes[at + 1] == (byte) 0xBB
                && bytes[at + 2] == (byte) 0xBF;
        return marked ? at + 3 : at;
    }

    private void readLine(byte[] bytes, int start, int end, Listener listener) {
        try {
            Reading reading = parse(bytes, start, end);
            if (reading != null) {
                listener.reading(reading, start, end);
            }
        } catch (BadLine e) {
            listener.reject(e.reason(), start, end);
        }
    }

    private @Nullable Reading parse(byte[] bytes, int start, int end) throws BadLine {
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
        return new Reading(sensor, time, metric, values.read(fields.get(3)));
    }

    /** The prefix is required: a line that has lost its first letters must not pass for another sensor's. */
    private String sensor(Slice field) throws BadLine {
        int afterPrefix = field.from + PREFIX.length();
        boolean prefixed = field.blankAt(afterPrefix) > 0;
        for (int i = 0; prefixed && i < PREFIX.length(); i++) {
            prefixed = (field.bytes[field.from + i] | 0x20) == PREFIX.charAt(i);
        }
        if (!prefixed) {
            boolean wide = field.length() > 2 && (field.bytes[field.from + 1] == 0 || field.bytes[field.from] == -1);
            String expected = wide ? "expected UTF-8 text, not UTF-16" : "expected \"sensor\", a space and an id";
            throw new BadLine(Cause.Field.SENSOR, expected, field);
        }
        field.setTrimmed(field.bytes, afterPrefix, field.to);
        return names.read(field, Cause.Field.SENSOR);
    }

    private EventTime time(Slice field, int series) throws BadLine {
        try {
            return times.read(field.bytes, field.from, field.to, series);
        } catch (BadTime e) {
            throw new BadLine(Cause.Field.TIME, requireNonNull(e.getMessage()), field);
        }
    }
}
