package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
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
    private static final int REMEMBERED_LABELS = 16;

    /** The value, as Jackson reads it. */
    record Value(@Nullable String sensor, @Nullable List<@Nullable Entry> readings) {}

    /** One reading of it. */
    record Entry(
            @Nullable String time,
            boolean seconds,
            @Nullable String metric,
            @Nullable String value) {}

    /** All that stands between a reading's time and its value. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Label(byte[] text, boolean seconds, String metric) {}

    private final LayoutCursor in = new LayoutCursor();
    private final List<Label> labels = new ArrayList<>();
    private int lastLabel;

    /**
     * Returns all the readings of one value.
     *
     * @throws IOException if a router did not write it
     * @throws NewerFormat if the router of a later release did
     */
    public List<Reading> read(byte[] value) throws IOException {
        try {
            return asLaidOut(value);
        } catch (LayoutCursor.OtherLayout e) {
            Json.checkVersion("a record of readings", value);
            return checked(Json.read(value, Value.class));
        }
    }

    private List<Reading> asLaidOut(byte[] value) throws LayoutCursor.OtherLayout {
        in.moveTo(value, 0);
        String sensor = in.past(ReadingsLayout.SENSOR).name();
        in.past(ReadingsLayout.GATEWAY).name();
        in.past(ReadingsLayout.FIRST_TIME);
        List<Reading> readings = new ArrayList<>(value.length / 60);
        do {
            EventTime time = in.time();
            Label label = label();
            readings.add(new Reading(sensor, asWritten(time, label.seconds()), label.metric(), in.decimal()));
        } while (in.takes(ReadingsLayout.NEXT_TIME));
        LayoutCursor.require(in.past(ReadingsLayout.END).at() == value.length);
        return readings;
    }

    /** A sensor's metrics mostly come round in the same order. */
    private Label label() throws LayoutCursor.OtherLayout {
        for (int tries = labels.size(); tries > 0; tries--) {
            lastLabel = lastLabel + 1 >= labels.size() ? 0 : lastLabel + 1;
            if (in.takes(labels.get(lastLabel).text())) {
                return labels.get(lastLabel);
            }
        }
        int from = in.at();
        boolean seconds = in.takes(ReadingsLayout.SECONDS_AND_METRIC);
        String metric = (seconds ? in : in.past(ReadingsLayout.METRIC)).name();
        if (labels.size() == REMEMBERED_LABELS) {
            labels.clear();
        }
        lastLabel = labels.size();
        labels.add(new Label(in.past(ReadingsLayout.VALUE).since(from), seconds, metric));
        return labels.get(lastLabel);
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
