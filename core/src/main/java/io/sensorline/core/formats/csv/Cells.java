package io.sensorline.core.formats.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Names;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits rows into cells, less their quotes and the blanks round them. Not for several threads. */
final class Cells {
    private final char separator;
    private final CsvReader.CsvReaderBuilder plain;
    private final CsvReader.CsvReaderBuilder spaced;
    private final StringArrayHandler handler = StringArrayHandler.of();

    /** How many cells the last row had, and so the next is likely to. */
    private int width = 1;

    Cells(String delimiter) {
        separator = delimiter.equals("tab") ? '\t' : delimiter.charAt(0);
        plain = CsvReader.builder().fieldSeparator(separator);
        spaced = CsvReader.builder().fieldSeparator(separator).trimWhitespacesAroundQuotes(separator > ' ');
    }

    String[] split(String row) throws BadLine {
        String[] simple = simple(row);
        if (simple != null) {
            return simple;
        }
        // The library takes the end of a row for a closing quote, which would pass half a number as whole.
        if (isCutShort(row)) {
            throw new BadLine(Cause.Field.LINE, "expected a closing quote", row);
        }
        try {
            String[] cells =
                    (row.contains(" \"") || row.contains("\" ") ? spaced : plain).ofSingleCsvRecord(handler, row);
            for (int i = 0; i < cells.length; i++) {
                cells[i] = Names.strip(cells[i].strip());
            }
            return cells;
        } catch (CsvParseException e) {
            throw new BadLine(Cause.Field.LINE, "expected each quoted cell to end at its closing quote", row);
        }
    }

    /**
     * Null unless each quote is at an end of a cell that has two. Setting the library up for such a row costs more than
     * all the rest of reading it.
     */
    private String @Nullable [] simple(String row) {
        int quote = row.indexOf('"');
        boolean quotes = quote >= 0;
        if (quotes && (row.indexOf('\n') >= 0 || row.indexOf('\r') >= 0)) {
            return null;
        }
        String[] cells = new String[width];
        int count = 0;
        int end = -1;
        while (end < row.length()) {
            int start = end + 1;
            String cell;
            if (quote == start) {
                int closing = row.indexOf('"', start + 1);
                end = endOfCell(row, closing + 1);
                if (closing < 0 || end != closing + 1) {
                    return null;
                }
                cell = row.substring(start + 1, closing);
                quote = row.indexOf('"', end);
            } else {
                end = endOfCell(row, start);
                if (quote >= 0 && quote < end) {
                    return null;
                }
                cell = row.substring(start, end);
            }
            cells = count < cells.length ? cells : Arrays.copyOf(cells, 2 * count);
            cells[count++] = Names.strip(quotes ? cell.strip() : cell);
        }
        width = count;
        return count == cells.length ? cells : Arrays.copyOf(cells, count);
    }

    private int endOfCell(String row, int from) {
        int end = row.indexOf(separator, from);
        return end < 0 ? row.length() : end;
    }

    /** As {@link #split}, for looking ahead: a row that cannot be split has no cells. */
    List<String> glance(String row) {
        try {
            return List.of(split(row));
        } catch (BadLine e) {
            return List.of();
        }
    }

    private static boolean isCutShort(String row) {
        int last = row.lastIndexOf('"');
        boolean opens = last == 0 || ",;\t| ".indexOf(row.charAt(last - 1)) >= 0;
        return opens && row.chars().filter(c -> c == '"').count() % 2 == 1;
    }
}
