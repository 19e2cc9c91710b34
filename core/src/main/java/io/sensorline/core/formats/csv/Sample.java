package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Meaning;
import io.sensorline.core.formats.Numbers;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.time.BadTime;
import io.sensorline.core.time.Epochs;
import io.sensorline.core.time.Spellings;
import io.sensorline.core.time.Zones;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns from a table's first rows what its header does not say. What is found once stays, until the header changes. */
final class Sample {
    /** Found: the columns that make up the time, by index. */
    static final String TIMES = "times";
    /** Found: the sensor's column by index. */
    static final String SENSOR = "sensor-index";
    /** Found: for each column {@link #TEXT}, {@link #NUMBER}, the unit in its cells, or nothing if that is not known. */
    static final String KINDS = "kinds";

    static final String TEXT = "text";
    static final String NUMBER = "number";

    private static final Pattern ZONE_IN_NAME =
            Pattern.compile("(?i:(?<![a-z])(?:UTC|GMT)(?!/)(?: ?[+-] ?\\d\\d?(?::?\\d\\d)?)?(?![a-z])|utc$)"
                    + "|(?:Europe|America|Asia|Africa|Australia|Atlantic|Pacific)/[\\w/-]+"
                    + "|(?<=[ (\\[_])(?:GMT|[A-Z]{1,3}[SDE][TZ])(?:/[A-Z]{3,4})?(?=[)\\]]|$)");

    /** The archive of sensor.community is in UTC, and does not say so. */
    private static final List<String> SENSOR_COMMUNITY =
            List.of("sensor_id", "sensor_type", "location", "lat", "lon", "timestamp");

    private final List<String> names;
    private final List<List<String>> rows;

    private Sample(List<String> names, List<List<String>> rows) {
        this.names = names;
        this.rows = rows;
    }

    static Options forget(Options options) {
        Options rest = options;
        for (String key : List.of(TIMES, SENSOR, KINDS, Options.ZONE, Options.DECIMAL, Numbers.MARK)) {
            rest = rest.finding(key, null);
        }
        return rest;
    }

    static Options learn(List<String> lines, Options known) {
        Options options = withDelimiter(lines, known);
        try {
            List<String> names = Layout.names(options);
            Cells cells = new Cells(Layout.delimiter(options));
            List<List<String>> rows =
                    lines.stream().map(cells::glance).filter(Header::hasData).toList();
            // The cells of a row that is too long are under the wrong names.
            List<List<String>> fitting = rows.stream()
                    .filter(row -> row.stream().skip(names.size()).allMatch(String::isEmpty))
                    .toList();
            return fitting.isEmpty() ? options : new Sample(names, fitting).learn(options);
        } catch (BadLine unusable) {
            // Each row is rejected for it.
            return options;
        }
    }

    /** A header that is given may have commas, whatever its rows have. */
    private static Options withDelimiter(List<String> lines, Options options) {
        if (options.get(Options.DELIMITER) != null || options.given(Options.HEADER) == null) {
            return options;
        }
        for (String delimiter : Header.delimiters(options)) {
            Cells cells = new Cells(delimiter);
            if (2 * lines.stream().filter(line -> cells.glance(line).size() > 1).count() > lines.size()) {
                return options.finding(Options.DELIMITER, delimiter);
            }
        }
        return options;
    }

    private Options learn(Options known) throws BadLine {
        Options options = known;
        List<Integer> times = options.found(TIMES) == null ? times() : List.of();
        if (!times.isEmpty()) {
            options = options.finding(TIMES, times.stream().map(String::valueOf).collect(Collectors.joining(",")));
        }
        int sensor = options.found(SENSOR) == null ? sensor(options.given(Options.SENSOR) != null) : -1;
        if (sensor >= 0) {
            options = options.finding(SENSOR, String.valueOf(sensor));
        }
        Layout layout = Layout.of(options);
        ZoneId zone = options.found(Options.ZONE) == null ? zone(names, layout.times(), options) : null;
        return kinds(layout, zone == null ? options : options.finding(Options.ZONE, zone.getId()));
    }

    /** The zone that the header gives to the times, if it gives one. */
    static @Nullable ZoneId zone(List<String> names, List<Integer> times, Options options) throws BadLine {
        for (int column : times) {
            Matcher zone = ZONE_IN_NAME.matcher(names.get(column));
            try {
                if (zone.find()) {
                    return Zones.named(zone.group(), options.zone());
                }
            } catch (BadTime e) {
                throw new BadLine(e, names.get(column));
            }
        }
        boolean community = Collections.indexOfSubList(names, SENSOR_COMMUNITY) == 0;
        return community && options.given(Options.ZONE) == null ? ZoneOffset.UTC : null;
    }

    /** Columns that are named as times come first, and a whole time before a date and a time of day. */
    private List<Integer> times() {
        for (boolean named : new boolean[] {true, false}) {
            int whole = first(named, cell -> Spellings.shape(cell) == Spellings.Shape.DATE_AND_CLOCK);
            int date = first(
                    named, cell -> Spellings.shape(cell) == Spellings.Shape.DATE && (named || Header.isTime(cell)));
            int clock = first(true, Sample::isClock);
            clock = clock < 0 ? first(false, Sample::isClock) : clock;
            int epoch = first(named, Epochs::isLikely);
            if (date >= 0 && clock >= 0 && (whole < 0 || date < whole)) {
                return withZone(date, clock);
            }
            if (whole >= 0) {
                return withZone(whole);
            }
            if (epoch >= 0 && (named || names.get(epoch).matches("(?i).*(time|date|epoch|unix|zeit|fecha).*|t|"))) {
                return List.of(epoch);
            }
            if (date >= 0) {
                return withHour(date);
            }
        }
        return List.of();
    }

    /** A time of day that cannot be read must make rejects, and not midnights. */
    private List<Integer> withHour(int date) {
        for (int i = 0; i < names.size(); i++) {
            if (i != date && (isTimeName(i) || names.get(i).matches("(?i)hour|hr|stunde"))) {
                return List.of(date, i);
            }
        }
        return List.of(date);
    }

    private List<Integer> withZone(Integer... columns) {
        List<Integer> times = new ArrayList<>(List.of(columns));
        boolean zoned = mostly(times.getLast(), cell -> cell.matches(".*(Z|UTC|:\\d\\d ?[+-]\\d\\d:?\\d\\d)"));
        IntStream.range(0, names.size())
                .filter(i -> !zoned && Meaning.of(names.get(i)).meaning() == Meaning.ZONE && mostly(i, _ -> true))
                .findFirst()
                .ifPresent(times::add);
        return times;
    }

    private static boolean isClock(String cell) {
        return Spellings.shape(cell) == Spellings.Shape.CLOCK;
    }

    private boolean isTimeName(int column) {
        return Meaning.of(names.get(column)).meaning() == Meaning.TIME;
    }

    private int first(boolean named, Predicate<String> holds) {
        return IntStream.range(0, names.size())
                .filter(i -> isTimeName(i) == named && mostly(i, holds))
                .findFirst()
                .orElse(-1);
    }

    /** Whether it holds for at least half of the column's first few cells, and there are some. */
    private boolean mostly(int column, Predicate<String> holds) {
        List<String> cells = column(column).limit(5).toList();
        return 2 * cells.stream().filter(holds).count() >= Math.max(1, cells.size());
    }

    private Stream<String> column(int index) {
        return rows.stream()
                .filter(row -> index < row.size())
                .map(row -> row.get(index))
                .filter(cell -> !cell.isEmpty());
    }

    /** An id that repeats is a sensor's, and one that never does is a row's. */
    private int sensor(boolean hasDefault) {
        int sensor = Layout.best(names, Meaning.SENSOR);
        if (sensor >= 0 && !mostly(sensor, cell -> cell.matches("-?\\d+[.,]\\d+"))) {
            return sensor;
        }
        int id = Layout.best(names, Meaning.ID);
        if (id >= 0 && column(id).distinct().count() * 2 <= column(id).count() && mostly(id, _ -> true)) {
            return id;
        }
        int place = Layout.best(names, Meaning.PLACE);
        if (place >= 0 && mostly(place, cell -> !Header.startsAsNumber(cell))) {
            return place;
        }
        return id >= 0 && !hasDefault && mostly(id, cell -> Epochs.wholeDigits(cell) == 0) ? id : -1;
    }

    private Options kinds(Layout layout, Options options) {
        Numbers numbers = new Numbers(options);
        List<String> kinds = new ArrayList<>(layout.kinds());
        Set<Character> marks = new HashSet<>();
        boolean grouped = false;
        for (int column : layout.values()) {
            for (String cell :
                    column(column).filter(cell -> !numbers.isMissing(cell)).toList()) {
                String kind = !numbers.isNumber(cell) ? TEXT : numbers.unit().isEmpty() ? NUMBER : numbers.unit();
                if (firmness(kind) > firmness(kinds.get(column)) && !(kind.equals(TEXT) && Table.isBadNumber(cell))) {
                    kinds.set(column, kind);
                }
                marks.add(numbers.mark());
                grouped |= numbers.grouped();
            }
        }
        Options learnt = options.finding(KINDS, String.join(",", kinds));
        marks.remove('\0');
        if (marks.size() != 1 || options.get(Options.DECIMAL) != null) {
            return learnt;
        }
        return learnt.finding(grouped ? Options.DECIMAL : Numbers.MARK, marks.contains(',') ? "comma" : "point");
    }

    static boolean isUnit(String kind) {
        return !kind.isEmpty() && !kind.equals(TEXT) && !kind.equals(NUMBER);
    }

    /** One number makes a column one of numbers, and the first unit seen is the column's. */
    private static int firmness(String kind) {
        return isUnit(kind) ? 3 : List.of("", TEXT, NUMBER).indexOf(kind);
    }
}
