package io.sensorline.core.time;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;

/**
 * Reads a date and a time of day from ASCII: {@code 07/05/2017 19:18}, {@code 7.5.17 7:18:05 PM}, or ISO 8601. It works
 * on bytes because DateTimeFormatter would cost more than all the rest of a line. Not for several threads.
 */
public final class TimeReader {
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    private final ZoneId zone;
    private final ZoneDays days;
    private final DateOrder order;
    private final RepeatedHour repeatedHour;
    private final Scanner in = new Scanner();

    private int nano;
    private int precision;

    public TimeReader(ZoneId zone, DateOrder order, RepeatedHour repeatedHour) {
        this.zone = zone;
        this.days = new ZoneDays(zone);
        this.order = order;
        this.repeatedHour = repeatedHour;
    }

    /** Reads the whole of {@code bytes[from, to)}; the series is for {@link RepeatedHour}. */
    public EventTime read(byte[] bytes, int from, int to, int series) throws BadTime {
        in.reset(bytes, from, to);
        long day = date();
        if (!in.skip('T')) {
            in.skip(',');
            expect(in.skipSpaces());
        }
        long local = day * ZoneDays.DAY_SECONDS + timeOfDay();
        int offset = offset();
        expect(in.atEnd());
        return new EventTime(offset == NO_OFFSET ? inZone(local, series) : local - offset, nano, precision);
    }

    private long date() throws BadTime {
        int first = in.number();
        int firstWidth = in.width();
        if (firstWidth == 8) {
            return day(first / 10_000, first / 100 % 100, first % 100);
        }
        int separator = in.next();
        int second = twoDigits(1);
        expect((separator == '/' || separator == '-' || separator == '.') && in.next() == separator);
        if (firstWidth == 4) {
            return day(first, second, twoDigits(1));
        }
        int year = in.number();
        expect(firstWidth >= 1 && firstWidth <= 2 && (in.width() == 4 || in.width() == 2));
        if (in.width() == 2) {
            year += year < 70 ? 2000 : 1900;
        }
        return order == DateOrder.DMY ? day(year, second, first) : day(year, first, second);
    }

    private long day(int year, int month, int dayOfMonth) throws BadTime {
        if (year < Limits.FIRST_YEAR || year > Limits.LAST_YEAR) {
            throw new BadTime("expected a year from " + Limits.FIRST_YEAR + " to " + Limits.LAST_YEAR);
        }
        if (month < 1 || month > 12) {
            throw new BadTime("expected a month from 1 to 12, in a date such as " + example());
        }
        try {
            return LocalDate.of(year, month, dayOfMonth).toEpochDay();
        } catch (DateTimeException e) {
            throw new BadTime("expected a day that month " + month + " of " + year + " has");
        }
    }

    private int timeOfDay() throws BadTime {
        int hour = in.number();
        int minute;
        int second;
        if (in.width() == 4 || in.width() == 6) {
            precision = in.width() == 6 ? EventTime.SECONDS : EventTime.MINUTES;
            int packed = in.width() == 6 ? hour : hour * 100;
            hour = packed / 10_000;
            minute = packed / 100 % 100;
            second = packed % 100;
        } else {
            expect((in.width() == 1 || in.width() == 2) && in.skip(':'));
            minute = twoDigits(2);
            precision = in.skip(':') ? EventTime.SECONDS : EventTime.MINUTES;
            second = precision == EventTime.SECONDS ? twoDigits(2) : 0;
        }
        fraction();
        hour = inDay(hour);
        if (hour > 23 || minute > 59 || second > 59) {
            throw new BadTime("expected a time of day from 00:00 to 23:59:59");
        }
        return hour * 3600 + minute * 60 + second;
    }

    private void fraction() throws BadTime {
        nano = 0;
        if (precision == EventTime.SECONDS && (in.skip('.') || in.skip(','))) {
            nano = in.number();
            precision = in.width();
            expect(precision >= 1 && precision <= 9);
            for (int i = precision; i < 9; i++) {
                nano *= 10;
            }
        }
    }

    private int inDay(int hour) throws BadTime {
        in.skipSpaces();
        if (in.atEnd()) {
            return hour;
        }
        boolean afternoon = in.skip("PM");
        if (!afternoon && !in.skip("AM")) {
            return hour;
        }
        if (hour < 1 || hour > 12) {
            throw new BadTime("expected an hour from 1 to 12 before AM or PM");
        }
        in.skipSpaces();
        return hour % 12 + (afternoon ? 12 : 0);
    }

    private int offset() throws BadTime {
        if (in.atEnd()) {
            return NO_OFFSET;
        }
        if (in.skip('Z') || ((in.skip("UTC") || in.skip("GMT")) && in.atEnd())) {
            return 0;
        }
        int sign = in.skip('-') ? -1 : 1;
        expect(sign < 0 || in.skip('+'));
        int hours = in.number();
        int minutes;
        int seconds = 0;
        if (in.width() == 4) {
            minutes = hours % 100;
            hours /= 100;
        } else {
            expect(in.width() == 1 || in.width() == 2);
            minutes = in.skip(':') ? twoDigits(2) : 0;
            seconds = in.skip(':') ? twoDigits(2) : 0;
        }
        expect(hours <= 18 && minutes <= 59 && seconds <= 59);
        return sign * (hours * 3600 + minutes * 60 + seconds);
    }

    private long inZone(long local, int series) throws BadTime {
        int steady = days.steadyOffset(local);
        if (steady != ZoneDays.CHANGES) {
            return local - steady;
        }
        LocalDateTime time = LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC);
        ZoneOffsetTransition change = days.rules().getTransition(time);
        if (change == null) {
            return local - days.rules().getOffset(time).getTotalSeconds();
        }
        if (change.isGap()) {
            throw new BadTime("expected a time that existed in " + zone + ", whose clocks went forward from "
                    + change.getDateTimeBefore().toLocalTime() + " to "
                    + change.getDateTimeAfter().toLocalTime());
        }
        long earlier = local - change.getOffsetBefore().getTotalSeconds();
        long later = local - change.getOffsetAfter().getTotalSeconds();
        Fold fold = repeatedHour.settle(earlier, later, series);
        if (fold == null) {
            throw new BadTime("this time came twice in " + zone + ", and neither its arrival nor the line before "
                    + "it says which; expected " + change.getOffsetBefore() + " or " + change.getOffsetAfter()
                    + " after it");
        }
        return fold == Fold.EARLIER ? earlier : later;
    }

    private int twoDigits(int leastWidth) throws BadTime {
        int value = in.number();
        expect(in.width() >= leastWidth && in.width() <= 2);
        return value;
    }

    private void expect(boolean holds) throws BadTime {
        if (!holds) {
            throw new BadTime("expected a date and time such as " + example() + " 19:18, or ISO 8601");
        }
    }

    private String example() {
        return order == DateOrder.DMY ? "31/05/2017" : "05/31/2017";
    }
}
