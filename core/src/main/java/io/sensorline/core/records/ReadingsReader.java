package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.lines.Labels;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads values of the readings topic. Not for several threads. */
public final class ReadingsReader {
    /** The value, as Jackson reads it. */
    record Value(@Nullable String sensor, @Nullable List<@Nullable Entry> readings) {}

    /** One reading of it. */
    record Entry(
            @Nullable String time,
            boolean seconds,
            @Nullable String metric,
            @Nullable String value) {}

    private final LayoutCursor in = new LayoutCursor();
    private final Labels labels = new Labels();

    /**
     * Returns all the readings of one value.
     *
     * @throws IOException if a router did not write it
     * @throws NewerFormat if the router of a later release did
     */
    public List<Reading> read(byte[] value) throws IOException {
        ReadingTable table = new ReadingTable();
        return table.readingsOf(read(value, table));
    }

    /** The same, into a table, which is cleared first. Returns their sensor. */
    public String read(byte[] value, ReadingTable table) throws IOException {
        try {
            table.clear();
            return asLaidOut(value, table);
        } catch (LayoutCursor.OtherLayout e) {
            table.clear();
            Json.checkVersion("a record of readings", value);
            List<Reading> readings = checked(Json.read(value, Value.class));
            readings.forEach(table::add);
            return readings.getFirst().sensor();
        }
    }

    private String asLaidOut(byte[] value, ReadingTable table) throws LayoutCursor.OtherLayout {
        in.moveTo(value, 0);
        String sensor = in.past(ReadingsLayout.SENSOR).name();
        in.past(ReadingsLayout.GATEWAY).name();
        in.past(ReadingsLayout.FIRST_TIME);
        do {
            addReading(value, table);
        } while (in.takes(ReadingsLayout.NEXT_TIME));
        LayoutCursor.require(in.past(ReadingsLayout.END).at() == value.length);
        return sensor;
    }

    private void addReading(byte[] value, ReadingTable table) throws LayoutCursor.OtherLayout {
        EventTime time = in.time();
        boolean seconds = time.epochSecond() % 60 == 0 && in.takes(ReadingsLayout.SECONDS);
        String metric = metric(value);
        int from = in.skipDecimal();
        table.add(asWritten(time, seconds), metric, value, from, in.at());
    }

    private String metric(byte[] value) throws LayoutCursor.OtherLayout {
        int from = in.at();
        int after = labels.after(value, from, value.length);
        if (after >= 0) {
            in.moveTo(value, after);
            return labels.take();
        }
        String metric = in.past(ReadingsLayout.METRIC).name();
        return labels.learn(metric, value, from, in.past(ReadingsLayout.VALUE).at());
    }

    private static List<Reading> checked(Value value) throws IOException {
        TimeReader times = new TimeReader(ZoneOffset.UTC, DateOrder.DMY, RepeatedHour.settledAs(null));
        List<Reading> readings = new ArrayList<>();
        for (Entry entry : value.readings() == null ? List.<@Nullable Entry>of() : value.readings()) {
            if (entry == null || entry.time() == null) {
                throw new IOException("expected a time in each reading");
            }
            byte[] time = entry.time().getBytes(UTF_8);
            try {
                readings.add(new Reading(
                        name(value.sensor()),
                        asWritten(times.read(time, 0, time.length, 0), entry.seconds()),
                        name(entry.metric()),
                        LayoutCursor.number(entry.value())));
            } catch (BadTime e) {
                throw new IOException(e.getMessage(), e);
            }
        }
        if (readings.isEmpty()) {
            throw new IOException("expected readings");
        }
        return readings;
    }

    private static EventTime asWritten(EventTime time, boolean seconds) {
        return !seconds && time.precision() == EventTime.SECONDS && time.epochSecond() % 60 == 0
                ? new EventTime(time.epochSecond(), 0, EventTime.MINUTES)
                : time;
    }

    /** A line end in a name would forge a line of the archive. */
    private static String name(@Nullable String name) throws IOException {
        if (name == null || Limits.hasControl(name)) {
            throw new IOException("expected a name as the sensor, and as each metric");
        }
        return name;
    }
}
