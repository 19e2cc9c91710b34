package io.sensorline.core.formats;

import io.sensorline.core.batch.Envelope;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Values;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One line, CSV row or JSON object, and what a parser has made of it. It applies the options that all formats share.
 * It is moved from row to row, so nobody keeps it.
 */
public final class Row {
    private final byte[] input;
    private final Options options;
    private final Charset encoding;
    private final Numbers numbers;
    private final Naming naming;
    private final RowTimes times;
    private final List<Reading> readings = new ArrayList<>();
    private final List<String> written = new ArrayList<>();
    private final Set<String> refused = new LinkedHashSet<>();
    private int start;
    private int end;
    private int missing;
    private boolean stamped;
    private @Nullable Cause cause;

    Row(byte[] input, Options options, RowTimes times) {
        this.input = input;
        this.options = options;
        this.times = times;
        encoding = options.encoding();
        numbers = new Numbers(options);
        naming = new Naming(options);
    }

    /** The row, less its line end. */
    public String text() throws BadLine {
        String text = new String(input, start, end - start, encoding);
        if (text.indexOf('\uFFFD') >= 0 && !Encodings.decodes(input, start, end, encoding)) {
            throw BadLine.undecodable(Cause.Field.LINE, encoding, text);
        }
        return text;
    }

    /** Checks the sensor's id. For a row that names none, pass null: the option {@code sensor} is then needed. */
    public String sensor(@Nullable String named) throws BadLine {
        return naming.sensor(named);
    }

    /**
     * Reads a time in any known spelling, or a count from 1970.
     *
     * @param series the same for the rows of one sensor, and helps to settle the hour that repeats in autumn
     */
    public EventTime time(String text, int series) throws BadLine {
        return times.read(text, series);
    }

    /** The time of a row that has none. Only live input has one. */
    public EventTime arrival() throws BadLine {
        stamped = true;
        return times.arrival();
    }

    /** Adds a value as a table shows it. One that is missing is counted, and a bad one costs only itself. */
    public void add(String sensor, EventTime time, String metric, String value) {
        try {
            if (numbers.isMissing(value)) {
                addMissing(metric);
                return;
            }
            String number = numbers.read(value);
            if (number == null) {
                throw Values.notANumber(value);
            }
            keep(sensor, time, metric, number);
        } catch (BadLine e) {
            refuse(metric, e);
        }
    }

    /** Adds a value whose format leaves no doubt that its point is decimal. */
    public void addNumber(String sensor, EventTime time, String metric, String number) {
        try {
            keep(sensor, time, metric, numbers.exact(number));
        } catch (BadLine e) {
            refuse(metric, e);
        }
    }

    public void addMissing(String metric) {
        missing += naming.isWanted(metric) ? 1 : 0;
    }

    /** Rejects one of the row's values, and leaves the others. */
    public void refuse(String metric, BadLine why) {
        if (naming.isWanted(metric)) {
            refused.add(metric);
            cause = cause == null ? why.reason() : cause;
        }
    }

    /** For a parser that must know whether some text is a number before it adds it. */
    public Numbers numbers() {
        return numbers;
    }

    private void keep(String sensor, EventTime time, String metric, String number) throws BadLine {
        if (!naming.isWanted(metric)) {
            return;
        }
        if (numbers.standsForMissing(number)) {
            missing++;
            return;
        }
        Rename rename = naming.metric(metric);
        String value = rename.conversion() == null
                ? number
                : numbers.exact(rename.conversion().apply(number));
        readings.add(new Reading(naming.sensor(sensor), time, rename.to(), value));
        written.add(metric);
    }

    /** For a reading that is checked already, and that no option applies to. */
    void add(Reading reading) {
        readings.add(reading);
    }

    void moveTo(int newStart, int newEnd) {
        start = newStart;
        end = newEnd;
        readings.clear();
        written.clear();
        if (cause != null) {
            refused.clear();
        }
        missing = 0;
        stamped = false;
        cause = null;
    }

    void reject(Cause why) {
        readings.clear();
        missing = 0;
        cause = why;
    }

    /** A replay picks the refused values by name, so a row is rejected whole if that would not pick them alone. */
    void finish() {
        if (cause != null && !readings.isEmpty()) {
            boolean apart = written.stream().noneMatch(refused::contains)
                    && refused.stream().allMatch(Limits::isName)
                    && String.join("\n", refused).length() <= 2048;
            String message =
                    cause.message() + " for " + BadLine.show(refused.iterator().next());
            cause = new Cause(cause.field(), message, cause.option(), apart ? List.copyOf(refused) : List.of());
            if (!apart) {
                reject(cause);
            }
        }
        if (readings.size() > Math.min(end - start, Envelope.MAX_LINES)) {
            reject(new Cause(
                    Cause.Field.LINE,
                    "expected at most " + Envelope.MAX_LINES + " values in a row, and no more values than bytes"));
        }
    }

    boolean isBlank() {
        return readings.isEmpty() && missing == 0 && cause == null;
    }

    byte[] input() {
        return input;
    }

    RowTimes times() {
        return times;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** All that it takes to read the row again. */
    public Options options() {
        return options;
    }

    public List<Reading> readings() {
        return readings;
    }

    public int missing() {
        return missing;
    }

    /** Whether it took its time from its arrival. */
    public boolean stamped() {
        return stamped;
    }

    /** Why the row, or the {@linkplain Cause#columns() part} of it that gave no readings, is rejected. */
    public @Nullable Cause cause() {
        return cause;
    }
}
