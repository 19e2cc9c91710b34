package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Meaning;
import io.sensorline.core.formats.Options;
import io.sensorline.core.time.Epochs;
import io.sensorline.core.time.Spellings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's header row, among the lines at its top.
 *
 * @param index which line it is
 */
record Header(int index, String delimiter) {
    /** Found in place of the header if that does not decode, so that a replay can try another encoding. */
    static final String BYTES = "header-bytes";

    /** The parts of a score that outweigh any number of names. */
    private static final int TIMED = 1 << 20;

    private static final int ABOVE_DATA = 2 * TIMED;

    /** A comma is last, since cells that the others separate may hold one. */
    private static final List<String> DELIMITERS = List.of(";", "tab", "|", ",");

    static boolean isKnown(Options options) {
        return options.get(Options.HEADER) != null || options.found(BYTES) != null;
    }

    static List<String> delimiters(Options options) {
        String given = options.given(Options.DELIMITER);
        return given == null ? DELIMITERS : List.of(given);
    }

    /** The fullest row of names above the first row of data. One that names a time needs no data below it yet. */
    static @Nullable Header among(List<String> lines, Options options) {
        Header best = null;
        int bestScore = 0;
        for (String delimiter : delimiters(options)) {
            Cells cells = new Cells(delimiter);
            int index = -1;
            int score = 0;
            int width = 0;
            for (int i = 0; i < lines.size(); i++) {
                List<String> row = cells.glance(lines.get(i));
                if (index >= 0 && isData(row)) {
                    score += score >= TIMED || row.size() == width ? ABOVE_DATA : 0;
                    break;
                }
                int rowScore = score(row, options);
                if (rowScore > score) {
                    index = i;
                    width = row.size();
                    score = rowScore;
                }
            }
            if (score / TIMED > bestScore / TIMED) {
                best = new Header(index, delimiter);
                bestScore = score;
            }
        }
        return best == null ? aboveNumbers(lines, options) : best;
    }

    /** A table whose times cannot be found is still a table, and should be told what it lacks. */
    private static @Nullable Header aboveNumbers(List<String> lines, Options options) {
        for (String delimiter : lines.size() < 2 || isKnown(options) ? List.<String>of() : delimiters(options)) {
            Cells cells = new Cells(delimiter);
            List<String> names = cells.glance(lines.get(0));
            List<String> first = cells.glance(lines.get(1));
            if (score(names, options) > 1 && first.size() == names.size() && hasData(first)) {
                return new Header(0, delimiter);
            }
        }
        return null;
    }

    /** Whether the lines are rows of data with no header above them. */
    static boolean isLacking(List<String> lines) {
        return lines.size() > 1
                && lines.stream().noneMatch(line -> line.matches("(?i)[\\h\"]*sensor\\h.*"))
                && DELIMITERS.stream()
                        .map(Cells::new)
                        .anyMatch(cells -> lines.stream().limit(3).allMatch(line -> isData(cells.glance(line))));
    }

    /** More for more names, and most of all for a time among them; 0 if the row is no header. */
    private static int score(List<String> row, Options options) {
        List<String> names = row.stream().filter(cell -> !cell.isEmpty()).toList();
        if (names.isEmpty() || row.size() < 2 || names.stream().anyMatch(cell -> isTime(cell) || isClock(cell))) {
            return 0;
        }
        List<String> chosen = options.list(Options.TIME_COLUMN);
        boolean timed =
                names.stream().anyMatch(name -> Meaning.of(name).meaning() == Meaning.TIME || chosen.contains(name));
        if (chosen.contains(Options.NO_COLUMN)) {
            timed = names.stream().noneMatch(Header::startsAsNumber);
        }
        if (names.size() > 1 && timed) {
            return TIMED + names.size();
        }
        return names.stream().anyMatch(Header::startsAsNumber) ? 0 : names.size();
    }

    /** A time, and a number beside it. */
    static boolean isData(List<String> row) {
        return row.stream().anyMatch(Header::isTime)
                && row.stream().anyMatch(cell -> startsAsNumber(cell) && !isTime(cell) && !isClock(cell));
    }

    static boolean hasData(List<String> row) {
        return row.stream().anyMatch(cell -> startsAsNumber(cell) || isTime(cell));
    }

    static boolean isTime(String cell) {
        Spellings.Shape shape = Spellings.shape(cell);
        return shape == Spellings.Shape.DATE_AND_CLOCK
                || (shape == Spellings.Shape.DATE && Epochs.wholeDigits(cell) == 0)
                || Epochs.isLikely(cell);
    }

    private static boolean isClock(String cell) {
        return Spellings.shape(cell) == Spellings.Shape.CLOCK;
    }

    static boolean startsAsNumber(String cell) {
        int at = 0;
        while (at < cell.length() && at < 2 && "+-\u2212.,(<>~".indexOf(cell.charAt(at)) >= 0) {
            at++;
        }
        return at < cell.length() && Character.isDigit(cell.charAt(at));
    }
}
