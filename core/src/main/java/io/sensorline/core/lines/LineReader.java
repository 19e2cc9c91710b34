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
    private final Head head = new Head();
    private final Labels labels = new Labels();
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
        Reading reading = likeTheLast(bytes, start, end);
        return reading != null ? reading : split(bytes, start, end, number);
    }

    /** Reads a line whose time and metric are spelt as the lines before it suggest, and whose value needs no respelling. */
    private @Nullable Reading likeTheLast(byte[] bytes, int start, int end) throws BadLine {
        EventTime time = head.time;
        if (time == null) {
            return null;
        }
        int sensorEnd = -1;
        int metric = head.after(bytes, start, end);
        if (metric < 0) {
            sensorEnd = Words.find(bytes, start, end, (byte) ';');
            metric = head.afterTime(bytes, sensorEnd, end);
        }
        int value = metric < 0 ? -1 : labels.after(bytes, metric, end);
        if (value < 0 || !Values.isPlain(bytes, value, end) || (sensorEnd >= 0 && !turnTo(bytes, start, sensorEnd))) {
            return null;
        }
        String name = labels.take();
        repeatedHour.passed(time.epochSecond(), series(head.sensor, name));
        return new Reading(head.sensor, time, name, Words.ascii(bytes, value, end));
    }

    /** Takes these bytes as the sensor's field, unless they are quoted. */
    private boolean turnTo(byte[] bytes, int start, int end) throws BadLine {
        Slice field = fields.get(0);
        field.setTrimmed(bytes, start, end);
        if (field.isEmpty() || bytes[field.from] == '"') {
            return false;
        }
        head.setSensor(sensor(field), bytes, start, end);
        return true;
    }

    private @Nullable Reading split(byte[] bytes, int start, int end, boolean number) throws BadLine {
        int count = fields.split(bytes, start, end);
        if (count == 0) {
            return null;
        }
        if (count != Fields.COUNT) {
            throw new BadLine(Cause.Field.LINE, "expected 4 fields (sensor; time; metric; value), found " + count);
        }
        String sensor = sensor(fields.get(0));
        String metric = names.read(fields.get(2), Cause.Field.METRIC);
        EventTime time = time(fields.get(1), series(sensor, metric));
        if (times.isSure(time) && fields.arePlain()) {
            head.setSensor(sensor, bytes, start, fields.get(0).to);
            head.setTime(time, bytes, fields.get(0).to, fields.get(2).from);
            labels.learn(metric, bytes, fields.get(2).from, fields.get(3).from);
        }
        repeatedHour.passed(time.epochSecond(), series(sensor, metric));
        return new Reading(
                sensor,
                time,
                metric,
                number ? values.read(fields.get(3)) : fields.get(3).text());
    }

    private static int series(String sensor, String metric) {
        return sensor.hashCode() * 31 + metric.hashCode();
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
