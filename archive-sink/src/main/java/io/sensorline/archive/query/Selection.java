package io.sensorline.archive.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Names;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeReader;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Which readings are meant. An empty list of names means all.
 *
 * @param metrics in any letter case
 * @param to the first moment that is left out
 * @param zone the site's
 */
public record Selection(List<String> sensors, List<String> metrics, Instant from, Instant to, ZoneId zone) {
    private static final int MOST_NAMES = 100;
    private static final Pattern DATE = Pattern.compile("[\\d/.-]{6,10}");

    /** Reads the parameters {@code sensor}, {@code metric}, {@code from}, {@code to} and {@code month}. */
    public static Selection of(Parameters given, ZoneId zone) {
        Optional<Instant> from = given.one("from").map(text -> time("from", text, zone));
        Optional<Instant> to = given.one("to").map(text -> time("to", text, zone));
        Optional<YearMonth> month = given.one("month").map(Selection::month);
        if (month.isPresent()) {
            if (from.isPresent() || to.isPresent()) {
                throw new BadQuery("give either month, or from and to");
            }
            from = month.map(first -> first.atDay(1).atStartOfDay(zone).toInstant());
            to = month.map(
                    first -> first.plusMonths(1).atDay(1).atStartOfDay(zone).toInstant());
        }
        Selection selection = new Selection(
                names("sensor", given), names("metric", given), from.orElse(Instant.MIN), to.orElse(Instant.MAX), zone);
        if (!selection.from.isBefore(selection.to)) {
            throw new BadQuery("from must be before to, which is left out. For one day, give the next day as to");
        }
        return selection;
    }

    /** Less what lies outside the given period. */
    public Selection within(Instant start, Instant end) {
        UnaryOperator<Instant> inside = time -> time.isBefore(start) ? start : time.isAfter(end) ? end : time;
        return new Selection(sensors, metrics, inside.apply(from), inside.apply(to), zone);
    }

    private static List<String> names(String parameter, Parameters given) {
        List<String> names = given.all(parameter);
        if (names.size() > MOST_NAMES) {
            throw new BadQuery(parameter + ": expected at most " + MOST_NAMES + " names, found " + names.size());
        }
        return names.stream().map(name -> name(parameter, name)).distinct().toList();
    }

    /** As a line would have it: without blanks round it, and with its accents composed. */
    private static String name(String parameter, String text) {
        try {
            return Names.checked(text, Cause.Field.LINE);
        } catch (BadLine e) {
            throw new BadQuery(parameter + ": " + e.reason().message());
        }
    }

    private static YearMonth month(String text) {
        try {
            YearMonth month = YearMonth.parse(text.strip(), DateTimeFormatter.ofPattern("uuuu-M", Locale.ROOT));
            if (month.getYear() >= Limits.FIRST_YEAR && month.getYear() <= Limits.LAST_YEAR) {
                return month;
            }
            throw new BadQuery("month", "a year from " + Limits.FIRST_YEAR + " to " + Limits.LAST_YEAR, text);
        } catch (DateTimeParseException e) {
            throw new BadQuery("month", "a year and a month such as 2027-01", text);
        }
    }

    /** As in a line, or a date alone for the start of that day. */
    private static Instant time(String parameter, String text, ZoneId zone) {
        // A plus that was not escaped in the URL arrives as a space.
        String time = text.strip().replaceFirst("(T[\\d:.]+) (\\d\\d:?\\d\\d)$", "$1+$2");
        boolean dateAlone = DATE.matcher(time).matches();
        // Some zones skip midnight in spring, but none skips noon.
        byte[] bytes = (dateAlone ? time + " 12:00" : time).getBytes(UTF_8);
        try {
            Instant read = new TimeReader(zone, DateOrder.DMY, RepeatedHour.settledAs(null))
                    .read(bytes, 0, bytes.length, 0)
                    .instant();
            return dateAlone
                    ? LocalDate.ofInstant(read, zone).atStartOfDay(zone).toInstant()
                    : read;
        } catch (BadTime e) {
            throw new BadQuery(parameter + ": " + e.getMessage() + ", found \"" + text + "\"");
        }
    }
}
