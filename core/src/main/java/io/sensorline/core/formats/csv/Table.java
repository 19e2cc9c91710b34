package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Format;
import io.sensorline.core.formats.Formats;
import io.sensorline.core.formats.Meaning;
import io.sensorline.core.formats.Numbers;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Values;
import io.sensorline.core.reading.EventTime;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the rows of a table whose layout is known. */
final class Table implements Format.Parser {
    private static final String PREFIX = "sensor ";
    private static final Pattern MARKED_UP = Pattern.compile("[^:/]*");

    private static final Pattern LABELLED = Pattern.compile("\\p{L}+ ?[=:] ?-?\\d+[.,]\\d+\\D{0,4}");

    private final Layout layout;
    private final Cells splitter;
    private final int[] times;
    private final int[] sensors;
    private final int[] values;
    /** The one column whose rows may each be of another metric, and so have another unit. */
    private final int mixed;
    /** Home Assistant's column, in which a word such as "heat" is no mistake. */
    private final int state;

    Table(Layout layout, Options options) throws BadLine {
        this.layout = layout;
        splitter = new Cells(Layout.delimiter(options));
        times = indexes(layout.times());
        sensors = indexes(layout.sensors());
        values = indexes(layout.values());
        state = layout.names().indexOf("state");
        mixed = values.length == 1 || layout.metric() >= 0 ? Layout.best(layout.names(), Meaning.VALUE) : -1;
        if (mixed < 0 && layout.values().stream().map(layout.kinds()::get).allMatch(Sample.TEXT::equals)) {
            throw new BadLine(Cause.Field.LINE, "expected a column of numbers", String.join(", ", layout.names()))
                    .forWantOf(Options.COLUMNS);
        }
    }

    private static int[] indexes(List<Integer> columns) {
        return columns.stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public void parse(Row row) throws BadLine {
        String text = row.text();
        try {
            String[] cells = splitter.split(text);
            int filled = cells.length;
            while (filled > 0 && cells[filled - 1].isEmpty()) {
                filled--;
            }
            if (filled > 0) {
                checkWidth(cells.length, filled);
                read(cells, row);
            }
        } catch (BadLine e) {
            if (!Formats.isRemark(text) || Header.isData(splitter.glance(text))) {
                throw e;
            }
        }
    }

    /** A row with too many or too few cells has its values under the wrong names, or has lost its end. */
    private void checkWidth(int count, int filled) throws BadLine {
        int width = layout.names().size();
        boolean cutShort = false;
        if (count < width && !layout.times().contains(count - 1)) {
            cutShort = layout.values().stream().anyMatch(column -> column >= count && holdsNumbers(column));
        }
        if (filled > width || cutShort) {
            throw new BadLine(Cause.Field.LINE, "expected " + width + " cells, as in the header, found " + count);
        }
    }

    private boolean holdsNumbers(int column) {
        String kind = layout.kinds().get(column);
        return !kind.isEmpty() && !kind.equals(Sample.TEXT);
    }

    private void read(String[] cells, Row row) throws BadLine {
        String named = joined(cells, sensors, "/");
        String metric = cell(cells, layout.metric());
        EventTime time = times.length == 0
                ? row.arrival()
                : row.time(joined(cells, times, " "), named.hashCode() * 31 + metric.hashCode());
        // As in a line, so that the archive does not say it twice.
        boolean prefixed = named.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
        String sensor = row.sensor(prefixed ? named.substring(PREFIX.length()) : named);
        for (int column : values) {
            String name = layout.metric() >= 0 ? metric : layout.metrics().get(column);
            String unit = cell(cells, layout.unit());
            if (column == state && isWord(cell(cells, column), row.numbers())) {
                row.addMissing(name);
            } else if (column == mixed) {
                row.add(sensor, time, unit.isEmpty() ? name : name + " (" + unit + ")", cell(cells, column));
            } else if (column < cells.length) {
                add(row, sensor, time, column, cells[column]);
            }
        }
    }

    private static boolean isWord(String cell, Numbers numbers) {
        return !cell.isEmpty() && Character.isLetter(cell.charAt(0)) && !numbers.isNumber(cell);
    }

    private void add(Row row, String sensor, EventTime time, int column, String cell) {
        String metric = layout.metrics().get(column);
        String kind = layout.kinds().get(column);
        Numbers numbers = row.numbers();
        if (numbers.isMissing(cell)) {
            if (!kind.equals(Sample.TEXT)) {
                row.addMissing(metric);
            }
            return;
        }
        try {
            String number = numbers.read(cell);
            if (number == null) {
                if (holdsNumbers(column) || (kind.isEmpty() && isBadNumber(cell))) {
                    throw Values.notANumber(cell);
                }
            } else if (numbers.unit().isEmpty() || numbers.unit().equals(kind) || !Sample.isUnit(kind)) {
                row.addNumber(sensor, time, metric, number);
            } else {
                throw new BadLine(Cause.Field.VALUE, "expected the unit that this column has in its first rows", cell);
            }
        } catch (BadLine e) {
            row.refuse(metric, e);
        }
    }

    /** Whether a cell that is no number was meant as one, as against a word, a date, an address or a version. */
    static boolean isBadNumber(String cell) {
        return LABELLED.matcher(cell).matches()
                || (Header.startsAsNumber(cell)
                        && MARKED_UP.matcher(cell).matches()
                        && !cell.matches("\\d+([.-]\\d+){2,}.*|\\p{XDigit}{6,}(-.*)?"));
    }

    private static String joined(String[] cells, int[] columns, String between) {
        if (columns.length == 1) {
            return cell(cells, columns[0]);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < columns.length; i++) {
            text.append(i == 0 ? "" : between).append(cell(cells, columns[i]));
        }
        return text.toString();
    }

    private static String cell(String[] cells, int column) {
        return column >= 0 && column < cells.length ? cells[column] : "";
    }
}
