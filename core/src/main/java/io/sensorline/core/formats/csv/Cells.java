package io.sensorline.core.formats.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Names;
import java.util.ArrayList;
import java.util.List;

/** Splits rows into cells, less their quotes and the blanks round them. Not for several threads. */
final class Cells {
    private final char separator;
    private final CsvReader.CsvReaderBuilder plain;
    private final CsvReader.CsvReaderBuilder spaced;
    private final StringArrayHandler handler = StringArrayHandler.of();

    private final List<String> found = new ArrayList<>();

    Cells(String delimiter) {
        separator = delimiter.equals("tab") ? '\t' : delimiter.charAt(0);
        plain = CsvReader.builder().fieldSeparator(separator);
        spaced = CsvReader.builder().fieldSeparator(separator).trimWhitespacesAroundQuotes(separator > ' ');
    }

    String[] split(String row) throws BadLine {
        if (row.indexOf('"') < 0) {
            return unquoted(row);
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

    /** Setting the library up for a row costs more than all the rest of reading one that has no quotes. */
    private String[] unquoted(String row) {
        found.clear();
        int start = 0;
        for (int end = row.indexOf(separator); end >= 0; end = row.indexOf(separator, start)) {
            found.add(Names.strip(row.substring(start, end)));
            start = end + 1;
        }
        found.add(Names.strip(row.substring(start)));
        return found.toArray(new String[0]);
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
