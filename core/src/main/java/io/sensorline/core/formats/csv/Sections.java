package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Format;
import io.sensorline.core.formats.Formats;
import io.sensorline.core.formats.Options;
import io.sensorline.core.reading.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts a table at its header rows. A logger may write its header again when it restarts, and with other columns. */
final class Sections {
    private static final int SAMPLED_ROWS = 200;
    private static final int UNIT_ROWS = 3;
    private static final int LONGEST_HEADER = 8 * 1024;

    /** A row, and where it is. */
    private record Line(int start, int end, String text) {}

    private final byte[] input;
    private Options options;

    Sections(byte[] input, Options options) {
        this.input = input;
        this.options = options;
    }

    Format.Section next(int from) {
        // The top of a file may have titles. Further down, what is above a header is data.
        boolean top = !Header.isKnown(options) || (from == 0 && options.found(Options.FORMAT) == null);
        List<Line> head = lines(from, input.length, top ? Formats.HEAD_LINES : 1 + UNIT_ROWS);
        Header header = top ? Header.among(texts(head), options) : null;
        if (header == null && !head.isEmpty()) {
            header = asHeader(head.getFirst());
        }
        int start = from;
        if (header != null && hasOnlyTitlesAbove(header, head)) {
            adopt(head.get(header.index()), header.delimiter());
            start = afterUnits(new Cells(header.delimiter()), head.subList(header.index(), head.size()));
        }
        int end = nextHeader(start, start > from);
        options = Sample.learn(texts(lines(start, end, SAMPLED_ROWS)), options);
        return new Format.Section(start, end, options);
    }

    /** A line of details, such as "Exported,2024-01-31,by,7", has neither the header's width nor a number first. */
    private static boolean hasOnlyTitlesAbove(Header header, List<Line> head) {
        Cells cells = new Cells(header.delimiter());
        Line line = head.get(header.index());
        int width = cells.glance(line.text()).size();
        return line.end() - line.start() <= LONGEST_HEADER
                && head.stream()
                        .limit(header.index())
                        .map(title -> cells.glance(title.text()))
                        .noneMatch(row ->
                                Header.isData(row) && (row.size() == width || Header.startsAsNumber(row.getFirst())));
    }

    private void adopt(Line header, String delimiter) {
        boolean decodes = Encodings.decodes(input, header.start(), header.end(), options.encoding());
        String text = decodes ? header.text() : null;
        String bytes = decodes
                ? null
                : Base64.getEncoder().encodeToString(Arrays.copyOfRange(input, header.start(), header.end()));
        if (!Objects.equals(text, options.found(Options.HEADER))
                || !Objects.equals(bytes, options.found(Header.BYTES))) {
            options = Sample.forget(options)
                    .finding(Options.HEADER, text)
                    .finding(Header.BYTES, bytes)
                    .finding(Options.DELIMITER, delimiter);
        }
    }

    /** Passes the header, which is the first line, and the rows of units that some loggers put below it. */
    private static int afterUnits(Cells cells, List<Line> lines) {
        int end = lines.getFirst().end();
        for (Line line : lines.subList(1, Math.min(lines.size(), 1 + UNIT_ROWS))) {
            List<String> row = cells.glance(line.text());
            if (row.size() < 2 || Header.hasData(row)) {
                break;
            }
            end = line.end();
        }
        return end;
    }

    /** A section that passed no header holds at least one row, so that each makes headway. */
    private int nextHeader(int from, boolean mayBeEmpty) {
        int at = CsvFormat.ROWS.start(input, from);
        boolean allowed = mayBeEmpty;
        while (at < input.length) {
            int end = CsvFormat.ROWS.end(input, at);
            if (allowed && !hasNumber(at, end) && asHeader(line(at, end)) != null) {
                return at;
            }
            allowed = true;
            at = CsvFormat.ROWS.start(input, end);
        }
        return input.length;
    }

    /** Whether a cell starts with a digit, which rules out nearly every row at its first bytes. */
    private boolean hasNumber(int start, int end) {
        boolean cellStart = true;
        for (int at = start; at < end; at++) {
            byte next = input[at];
            if (cellStart && next >= '0' && next <= '9') {
                return true;
            }
            cellStart =
                    next == ',' || next == ';' || next == '\t' || next == '|' || (cellStart && next <= '-' && next > 0);
        }
        return false;
    }

    /** A message among the rows must not pass for a header, so one that differs from the last must name a time. */
    private @Nullable Header asHeader(Line line) {
        if (line.text().equals(options.found(Options.HEADER))) {
            return new Header(0, Layout.delimiter(options));
        }
        return Header.among(List.of(line.text()), options);
    }

    private List<Line> lines(int from, int to, int most) {
        List<Line> lines = new ArrayList<>();
        int at = CsvFormat.ROWS.start(input, from);
        while (at < to && lines.size() < most) {
            int end = CsvFormat.ROWS.end(input, at);
            lines.add(line(at, end));
            at = CsvFormat.ROWS.start(input, end);
        }
        return lines;
    }

    private Line line(int start, int end) {
        return new Line(
                start, end, new String(input, start, Math.min(end - start, Limits.LINE_BYTES), options.encoding()));
    }

    private static List<String> texts(List<Line> lines) {
        return lines.stream().map(Line::text).toList();
    }
}
