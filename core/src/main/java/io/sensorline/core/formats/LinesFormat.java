package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The native lines: {@code sensor A87; 07/05/2017 19:18; Temperatura; 25}. */
final class LinesFormat implements Format {
    /** A table of several values may start its rows with "sensor 1" too, but has a number where the metric is. */
    private static final Pattern LINE = Pattern.compile(
            "(?i)\\h*\"?sensor\\h+[^;,\t]++([;,\t])[^;\t]*?\\d:\\d\\d.*?\\1\\h*+\"?+(?![-+.,\\d\\h\"]*\\1)[^;\t]*\\1.*");

    private static final Pattern MORE_FIELDS =
            Pattern.compile("(?:(?:[^;]*+;){4}[;\\h]*+|(?:[^;,]*+,){5}[,\\h]*+)[^;,\\h].*");

    /** What may be a damaged reading, and so is no title: it has a number in its last field, or starts as one does. */
    private static final Pattern DAMAGED = Pattern.compile(
            "(?i)(?:.*[;,\t]\\h*\"?[-+]?[\\d.,]++\"?[;,\\h]*|\\h*\"?sensor\\h[^;,\t]*+[;,\t]\\h*\"?\\d.*)");

    private static final int LONGEST_SNIFFED = 1024;

    @Override
    public String name() {
        return LineReader.FORMAT;
    }

    @Override
    public boolean recognises(List<String> head, Options options) {
        return head.stream().anyMatch(LinesFormat::isReading);
    }

    private static boolean isReading(String line) {
        return line.length() <= LONGEST_SNIFFED
                && LINE.matcher(line).matches()
                && !MORE_FIELDS.matcher(line).matches();
    }

    /** Passes over the title and header above the first reading. */
    @Override
    public Section section(byte[] input, int from, Options options) {
        int at = Framing.LINES.start(input, from);
        for (int i = 0; options.found(Options.FORMAT) == null && i < Formats.HEAD_LINES && at < input.length; i++) {
            int end = Framing.LINES.end(input, at);
            if (end - at > LONGEST_SNIFFED) {
                break;
            }
            String line = new String(input, at, end - at, options.encoding());
            if (isReading(line) || DAMAGED.matcher(line).matches()) {
                return new Section(at, input.length, options);
            }
            at = Framing.LINES.start(input, end);
        }
        return new Section(from, input.length, options);
    }

    @Override
    public Parser parser(Options options) {
        boolean tabular = options.given(Options.MISSING) != null || options.given(Options.DECIMAL) != null;
        boolean plain = options.given(Options.RENAME) == null && options.given(Options.COLUMNS) == null;
        return new Parser() {
            private @Nullable LineReader reader;

            @Override
            public void parse(Row row) throws BadLine {
                if (reader == null) {
                    reader = new LineReader(row.times().reader, row.times().hour, options.encoding());
                }
                Reading line = reader.parse(row.input(), row.start(), row.end(), !tabular);
                if (line == null) {
                    return;
                }
                if (tabular) {
                    // In a line, 1,234 is 1.234 unless the option says otherwise.
                    String value = options.given(Options.DECIMAL) == null
                            ? line.value().replace(',', '.')
                            : line.value();
                    row.add(line.sensor(), line.time(), line.metric(), value);
                } else if (plain) {
                    row.add(line);
                } else {
                    row.addNumber(line.sensor(), line.time(), line.metric(), line.value());
                }
            }
        };
    }
}
