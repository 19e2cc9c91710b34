package io.sensorline.core.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date and a time of day from ASCII: {@code 07/05/2017 19:18}, {@code 7.5.17 7:18:05 PM}, or ISO 8601. It works
 * on bytes because DateTimeFormatter would cost more than all the rest of a line. Rarer {@link Spellings} are
 * first made plain. Not for several threads.
 */
public final class TimeReader {
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    private final ZoneId zone;
    private final ZoneDays days;
    private final @Nullable DateOrder order;
    private final @Nullable DateEvidence evidence;
    private final RepeatedHour repeatedHour;
    private final Scanner in = new Scanner();

    private final BadTime misshapen;
    private @Nullable TimeReader elsewhere;
    private int nano;
    private int precision;

    private final byte[] lastSpelling = new byte[TimeWriter.MAX_BYTES];
    private int lastLength;
    /** What that spelling means wherever it stands, if that is known. Neighbours mostly share their time. */
    private @Nullable EventTime last;

    private boolean hangsOnOrder;

    private int lastDate = -1;
    private long lastDay;

    public TimeReader(ZoneId zone, DateOrder order, RepeatedHour repeatedHour) {
        this(zone, order, repeatedHour, null);
    }

    /**
     * Makes a reader that may not know the order of dates.
     *
     * @param order null to refuse each date that reads two ways
     * @param evidence hears of each date that does not start with a whole year
     */
    public TimeReader(
            ZoneId zone, @Nullable DateOrder order, RepeatedHour repeatedHour, @Nullable DateEvidence evidence) {
        this.evidence = evidence;
        this.zone = zone;
        this.days = new ZoneDays(zone);
        this.order = order;
        this.repeatedHour = repeatedHour;
        misshapen = new BadTime("expected a date and time such as " + example() + " 19:18, or ISO 8601");
    }

    /** Reads the whole of {@code bytes[from, to)}; the series is for {@link RepeatedHour}. */
    public EventTime read(byte[] bytes, int from, int to, int series) throws BadTime {
        EventTime known = last;
        return known != null && Arrays.equals(bytes, from, to, lastSpelling, 0, lastLength)
                ? known
                : readAnew(bytes, from, to, series);
    }

    /** Whether the text that has just given this time would give it in any line. */
    @SuppressWarnings("ReferenceEquality") // An equal time may have had another spelling.
    public boolean isSure(EventTime time) {
        return time == last;
    }

    private EventTime readAnew(byte[] bytes, int from, int to, int series) throws BadTime {
        try {
            hangsOnOrder = false;
            EventTime time = readPlain(bytes, from, to, series);
            if (!hangsOnOrder && to - from <= lastSpelling.length) {
                last = time;
                lastLength = to - from;
                System.arraycopy(bytes, from, lastSpelling, 0, lastLength);
            }
            return time;
        } catch (BadTime e) {
            if (!misshapen.equals(e)) {
                throw e;
            }
            Spellings.Plain plain = Spellings.plain(new String(bytes, from, to - from, UTF_8), zone);
            byte[] text = plain.text().getBytes(UTF_8);
            TimeReader reader = plain.zone().equals(zone) ? this : readerIn(plain.zone());
            return reader.readPlain(text, 0, text.length, series);
        }
    }

    private TimeReader readerIn(ZoneId other) {
        if (elsewhere == null || !elsewhere.zone.equals(other)) {
            elsewhere = new TimeReader(other, order, repeatedHour, evidence);
        }
        return elsewhere;
    }

    private EventTime readPlain(byte[] bytes, int from, int to, int series) throws BadTime {
        in.reset(bytes, from, to);
        long day = date();
        if (!in.skip('T')) {
            in.skip(',');
            expect(in.skipSpaces());
        }
        long local = day * ZoneDays.DAY_SECONDS + timeOfDay();
        int offset = offset();
        expect(in.atEnd());
        long second = offset == NO_OFFSET ? inZone(local, series) : local - offset;
        // Records have times in UTC, and must read back.
        if (second < Limits.FIRST_SECOND || second >= Limits.END_SECOND) {
            throw outOfRange();
        }
        return new EventTime(second, nano, precision);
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
        int third = in.number();
        expect(firstWidth >= 1 && firstWidth <= 2 && (in.width() == 4 || in.width() == 2));
        if (evidence != null) {
            hangsOnOrder = true;
            evidence.saw(first, second, third, separator == '.');
        }
        return inOrder(first, second, third, in.width() == 2);
    }

    private long inOrder(int first, int second, int third, boolean shortYear) throws BadTime {
        if (order == DateOrder.YMD) {
            return day(wholeYear(first), second, third);
        }
        if (order == null && first != second && (shortYear || Math.max(first, second) <= 12)) {
            throw new BadTime("expected a date that shows whether its day or its month comes first", "date-order");
        }
        int year = shortYear ? wholeYear(third) : third;
        boolean dayFirst = order == null ? first > 12 : order == DateOrder.DMY;
        return dayFirst ? day(year, second, first) : day(year, first, second);
    }

    static int wholeYear(int year) {
        return year + (year < 70 ? 2000 : 1900);
    }

    private long day(int year, int month, int dayOfMonth) throws BadTime {
        if (year < Limits.FIRST_YEAR || year > Limits.LAST_YEAR) {
            throw outOfRange();
        }
        if (month < 1 || month > 12) {
            throw new BadTime("expected a month from 1 to 12, in a date such as " + example());
        }
        try {
            int date = (year * 100 + month) * 100 + dayOfMonth;
            if (date != lastDate || dayOfMonth > 31) {
                lastDay = LocalDate.of(year, month, dayOfMonth).toEpochDay();
                lastDate = date;
            }
            return lastDay;
        } catch (DateTimeException e) {
            throw new BadTime("expected a day that month " + month + " of " + year + " has");
        }
    }

    private static BadTime outOfRange() {
        return new BadTime("expected a year from " + Limits.FIRST_YEAR + " to " + Limits.LAST_YEAR);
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
        // The start of America/Lima is no AM.
        expect(!in.skip('E'));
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
            throw new BadTime(
                    "expected a time that existed in " + zone + ", whose clocks went forward from "
                            + change.getDateTimeBefore().toLocalTime() + " to "
                            + change.getDateTimeAfter().toLocalTime(),
                    "zone");
        }
        long earlier = local - change.getOffsetBefore().getTotalSeconds();
        long later = local - change.getOffsetAfter().getTotalSeconds();
        hangsOnOrder = true;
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
            throw misshapen;
        }
    }

    private String example() {
        return order == DateOrder.MDY ? "05/31/2017" : order == DateOrder.YMD ? "17/05/31" : "31/05/2017";
    }
}
