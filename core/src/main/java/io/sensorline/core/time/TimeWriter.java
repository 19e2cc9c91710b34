package io.sensorline.core.time;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.sensorline.core.reading.EventTime;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Writes times as ASCII, to the precision that they came with. Not for several threads. */
public final class TimeWriter {
    /** Room for the longest time in either form. */
    public static final int MAX_BYTES = 40;

    private final ZoneDays zone;
    private LocalDate date = LocalDate.EPOCH;
    private long day;

    public TimeWriter(ZoneId zone) {
        this.zone = new ZoneDays(zone);
    }

    /** The time as the topics have it. */
    public static String iso(EventTime time) {
        byte[] out = new byte[MAX_BYTES];
        return new String(out, 0, new TimeWriter(ZoneOffset.UTC).iso(time, out, 0), US_ASCII);
    }

    /** Writes {@code 2017-05-07T17:18:00Z}, always with seconds, and returns where it ends. */
    public int iso(EventTime time, byte[] out, int at) {
        turnTo(time.epochSecond());
        digits(date.getYear(), 4, out, at);
        after('-', date.getMonthValue(), out, at + 4);
        after('-', date.getDayOfMonth(), out, at + 7);
        int end = clock('T', time.epochSecond(), time, true, out, at + 10);
        out[end] = 'Z';
        return end + 1;
    }

    /** Writes {@code 07/05/2017 19:18}, with its offset if the zone's clocks showed that twice, and returns the end. */
    public int local(EventTime time, byte[] out, int at) {
        int offset = zone.steadyOffset(time.epochSecond());
        String suffix = "";
        if (offset == ZoneDays.CHANGES) {
            ZoneOffset exact = zone.rules().getOffset(time.instant());
            offset = exact.getTotalSeconds();
            if (zone.rules().getTransition(LocalDateTime.ofEpochSecond(time.epochSecond(), 0, exact)) != null) {
                suffix = offset == 0 ? "+00:00" : exact.getId();
            }
        }
        long local = time.epochSecond() + offset;
        turnTo(local);
        digits(date.getDayOfMonth(), 2, out, at);
        after('/', date.getMonthValue(), out, at + 2);
        out[at + 5] = '/';
        digits(date.getYear(), 4, out, at + 6);
        int end = clock(' ', local, time, time.precision() != EventTime.MINUTES || local % 60 != 0, out, at + 10);
        for (int i = 0; i < suffix.length(); i++) {
            out[end++] = (byte) suffix.charAt(i);
        }
        return end;
    }

    private void turnTo(long second) {
        long wanted = Math.floorDiv(second, ZoneDays.DAY_SECONDS);
        if (wanted != day) {
            date = LocalDate.ofEpochDay(wanted);
            day = wanted;
        }
    }

    private static int clock(char lead, long second, EventTime time, boolean withSeconds, byte[] out, int at) {
        int ofDay = Math.floorMod(second, ZoneDays.DAY_SECONDS);
        after(lead, ofDay / 3600, out, at);
        after(':', ofDay / 60 % 60, out, at + 3);
        if (!withSeconds) {
            return at + 6;
        }
        after(':', ofDay % 60, out, at + 6);
        if (time.precision() <= EventTime.SECONDS) {
            return at + 9;
        }
        out[at + 9] = '.';
        digits(time.nano(), 9, out, at + 10);
        return at + 10 + time.precision();
    }

    private static void after(char lead, int value, byte[] out, int at) {
        out[at] = (byte) lead;
        out[at + 1] = (byte) ('0' + value / 10);
        out[at + 2] = (byte) ('0' + value % 10);
    }

    private static void digits(int value, int width, byte[] out, int at) {
        int rest = value;
        for (int i = at + width - 1; i >= at; i--) {
            out[i] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
    }
}
