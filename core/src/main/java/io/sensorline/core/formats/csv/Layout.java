package io.sensorline.core.formats.csv;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Meaning;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What each column of a table is for, by index, with -1 for none. It follows from the options alone.
 *
 * @param times the columns whose cells, joined, are the time; none if rows take their arrival
 * @param metric the column that names the one value's metric, in a long table
 * @param unit the column that tells apart values that nothing else does
 * @param metrics the name of each column's values
 * @param kinds see {@link Sample#KINDS}
 */
record Layout(
        List<String> names,
        List<Integer> times,
        List<Integer> sensors,
        int metric,
        int unit,
        List<Integer> values,
        List<String> metrics,
        List<String> kinds) {
    private static final Pattern SERIAL_NUMBERS =
            Pattern.compile(" ?\\(?LGR S/N: [^,)]*(, (?:SEN S/N: |#)[^,)]*)?(, LBL: ([^)]*))?\\)?");
    /** Past the first column, NO and N are a gas and a nutrient. */
    private static final Pattern ROW_NUMBER = Pattern.compile("(?i)no\\.?|n[.º°]*|num\\.?|i");

    static Layout of(Options options) throws BadLine {
        List<String> names = names(options);
        List<Integer> times = times(names, options);
        if (options.found(Options.ZONE) == null) {
            // Throws if the header names a zone that could not be made out.
            Sample.zone(names, times, options);
        }
        List<Integer> sensors = chosen(names, options, Options.SENSOR_COLUMN, Sample.SENSOR);
        int value = best(names, Meaning.VALUE);
        int metric = value < 0 ? -1 : best(names, Meaning.METRIC);
        List<String> wanted = options.list(Options.COLUMNS);
        List<String> metrics = metrics(names, value, options);
        List<Integer> values = IntStream.range(0, names.size())
                .filter(i -> !times.contains(i) && !sensors.contains(i))
                .filter(i -> wanted.contains(metrics.get(i)) || holdsValues(names.get(i), i, value >= 0))
                .boxed()
                .toList();
        if (metric < 0 && values.equals(List.of(value))) {
            int name = names.indexOf("name");
            metric = best(names, Meaning.KIND);
            metric = metric < 0 && !sensors.contains(name) ? name : metric;
        }
        List<String> kinds = new ArrayList<>(
                List.of(requireNonNullElse(options.found(Sample.KINDS), "").split(",", -1)));
        kinds.addAll(Collections.nCopies(Math.max(0, names.size() - kinds.size()), ""));
        int unit = metric < 0 && values.equals(List.of(value)) && options.given(Options.METRIC) == null
                ? best(names, Meaning.UNIT)
                : -1;
        return new Layout(names, times, sensors, metric, unit, metric < 0 ? values : List.of(value), metrics, kinds);
    }

    static String delimiter(Options options) {
        return requireNonNullElse(options.get(Options.DELIMITER), ",");
    }

    /** Less the empty ones at the end, so that a cell beyond the last name is noticed. */
    static List<String> names(Options options) throws BadLine {
        String header = header(options);
        String[] cells = new Cells(delimiter(options)).split(header);
        if (cells.length == 1 && options.given(Options.HEADER) != null) {
            cells = new Cells(",").split(header);
        }
        List<String> names = new ArrayList<>();
        for (String cell : cells) {
            names.add(cell.replaceAll("\\s+", " "));
        }
        while (!names.isEmpty() && names.getLast().isEmpty()) {
            names.removeLast();
        }
        return names;
    }

    private static String header(Options options) throws BadLine {
        String header = options.get(Options.HEADER);
        if (header != null) {
            return header;
        }
        String undecoded = options.found(Header.BYTES);
        if (undecoded == null) {
            throw new BadLine(Cause.Field.LINE, "expected a header row that names the columns")
                    .forWantOf(Options.HEADER);
        }
        byte[] bytes = Base64.getDecoder().decode(undecoded);
        String text = new String(bytes, options.encoding());
        if (!Encodings.decodes(bytes, 0, bytes.length, options.encoding())) {
            throw BadLine.undecodable(Cause.Field.LINE, options.encoding(), text);
        }
        return text;
    }

    private static List<Integer> times(List<String> names, Options options) throws BadLine {
        List<Integer> times = chosen(names, options, Options.TIME_COLUMN, Sample.TIMES);
        if (!times.isEmpty() || options.given(Options.TIME_COLUMN) != null) {
            return times;
        }
        int named = best(names, Meaning.TIME);
        if (named < 0) {
            throw new BadLine(Cause.Field.TIME, "expected a column of times", String.join(", ", names))
                    .forWantOf(Options.TIME_COLUMN);
        }
        return List.of(named);
    }

    /** The columns that the option names, or else those that were found. */
    private static List<Integer> chosen(List<String> names, Options options, String option, String found)
            throws BadLine {
        if (options.given(option) == null) {
            return Stream.of(requireNonNullElse(options.found(found), "-1").split(",", -1))
                    .map(Integer::valueOf)
                    .filter(index -> index >= 0 && index < names.size())
                    .toList();
        }
        List<Integer> columns = new ArrayList<>();
        for (String name : options.list(option)) {
            if (names.contains(name)) {
                columns.add(names.indexOf(name));
            } else if (!name.equals(Options.NO_COLUMN)) {
                throw new BadLine(Cause.Field.LINE, "expected a column " + BadLine.show(name), String.join(", ", names))
                        .forWantOf(option);
            }
        }
        return List.copyOf(columns);
    }

    /** The column whose name most surely has the meaning. */
    static int best(List<String> names, Meaning meaning) {
        return IntStream.range(0, names.size())
                .boxed()
                .filter(i -> Meaning.of(names.get(i)).meaning() == meaning)
                .min(Comparator.comparingInt(i -> Meaning.of(names.get(i)).rank()))
                .orElse(-1);
    }

    /** A name may only seem to say otherwise: Ts is a temperature, and without a value a measurement is one. */
    private static boolean holdsValues(String name, int index, boolean hasValue) {
        return switch (Meaning.of(name).meaning()) {
            case OTHER -> index > 0 || !ROW_NUMBER.matcher(name).matches();
            case VALUE -> true;
            case METRIC -> !hasValue;
            case SENSOR -> name.equalsIgnoreCase("sensor");
            case TIME -> name.equals("Ts") || name.equals("dT");
            default -> false;
        };
    }

    /** As written, but for a HOBO logger's serial numbers. Of two alike, the second gets a number. */
    private static List<String> metrics(List<String> names, int value, Options options) {
        Set<String> metrics = new LinkedHashSet<>();
        for (int i = 0; i < names.size(); i++) {
            String name =
                    SERIAL_NUMBERS.matcher(names.get(i)).replaceFirst(" $3").strip();
            name = i == value ? requireNonNullElse(options.given(Options.METRIC), name) : name;
            if (!metrics.add(name)) {
                int repeat = 2;
                while (!metrics.add(name + " " + repeat)) {
                    repeat++;
                }
            }
        }
        return List.copyOf(metrics);
    }

    List<String> describe() {
        return IntStream.range(0, names.size())
                .mapToObj(i -> "column " + BadLine.show(names.get(i)) + ": " + use(i))
                .toList();
    }

    private String use(int column) {
        if (times.contains(column)) {
            return "time";
        }
        if (sensors.contains(column)) {
            return "sensor";
        }
        if (column == metric || column == unit) {
            return "metric";
        }
        if (!values.contains(column) || (metric < 0 && kinds.get(column).equals(Sample.TEXT))) {
            return "not read";
        }
        return metric < 0 ? "values of " + BadLine.show(metrics.get(column)) : "values";
    }
}
