package io.sensorline.core.formats.csv;

import io.sensorline.core.formats.Format;
import io.sensorline.core.formats.Framing;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.BadLine;
import java.util.List;

/** Long tables, with a row for each value, and wide ones, with a column for each metric. */
public final class CsvFormat implements Format {
    public static final String NAME = "csv";

    static final Framing ROWS = new QuotedLines();

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(List<String> head, Options options) {
        return Header.isKnown(options) || Header.among(head, options) != null || Header.isLacking(head);
    }

    @Override
    public Framing framing() {
        return ROWS;
    }

    @Override
    public Section section(byte[] input, int from, Options options) {
        return new Sections(input, options).next(from);
    }

    @Override
    public Parser parser(Options options) {
        try {
            return new Table(Layout.of(options), options);
        } catch (BadLine unusable) {
            return _ -> {
                throw unusable;
            };
        }
    }

    /** What becomes of each column. */
    public static List<String> describe(Options options) {
        try {
            return Layout.of(options).describe();
        } catch (BadLine unusable) {
            return List.of(unusable.reason().text());
        }
    }
}
