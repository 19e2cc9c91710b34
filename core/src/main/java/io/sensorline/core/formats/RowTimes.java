package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateEvidence;
import io.sensorline.core.time.Epochs;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.Spellings;
import io.sensorline.core.time.TimeReader;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the times of rows: written out, counted from 1970, or left to their arrival. */
final class RowTimes {
    /** Such as 20240131191800, which is too large for seconds from 1970 and too small for milliseconds. */
    private static final Pattern PACKED = Pattern.compile("(19|2[01])\\d{6}(\\d{4}(\\d\\d)?)?");

    final TimeReader reader;
    final RepeatedHour hour;
    private final @Nullable Integer unit;
    private final @Nullable String arrival;
    private @Nullable EventTime arrivalTime;

    RowTimes(Options options, RepeatedHour hour, @Nullable DateEvidence evidence) {
        this.hour = hour;
        reader = new TimeReader(options.zone(), options.dateOrder(), hour, evidence);
        unit = Epochs.UNITS.get(requireNonNullElse(options.get(Options.PRECISION), ""));
        arrival = options.get(Options.ARRIVAL);
    }

    EventTime read(String text, int series) throws BadLine {
        try {
            int digits = Epochs.wholeDigits(text);
            EventTime time;
            if (digits == 0) {
                // A date alone is its midnight, which spreadsheets leave out.
                time = written(text.indexOf(':') < 0 && isDate(text) ? text + " 00:00" : text, series);
            } else if (unit == null && digits % 3 != 1 && PACKED.matcher(text).matches()) {
                time = written(text.substring(0, 8) + "T" + (digits == 8 ? "0000" : text.substring(8)), series);
            } else {
                time = Epochs.read(text, unit);
            }
            hour.passed(time.epochSecond(), series);
            return time;
        } catch (BadTime e) {
            throw new BadLine(e, text);
        }
    }

    private static boolean isDate(String text) {
        return Spellings.shape(text) == Spellings.Shape.DATE;
    }

    private EventTime written(String text, int series) throws BadTime {
        byte[] bytes = text.getBytes(UTF_8);
        return reader.read(bytes, 0, bytes.length, series);
    }

    EventTime arrival() throws BadLine {
        if (arrival == null) {
            throw new BadLine(Cause.Field.TIME, "expected a time, since this input was not written just now");
        }
        if (arrivalTime == null) {
            arrivalTime = EventTime.toTheSecond(Instant.parse(arrival));
        }
        return arrivalTime;
    }
}
