package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.EventTime;
import java.util.List;
import java.util.regex.Pattern;

/** A bare value such as {@code 21.5}, whose sensor and metric are options and whose time is its arrival. */
final class ValueFormat implements Format {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+[^,;\t]*");
    private static final Pattern ONE_CELL = Pattern.compile("[^,;\t]*");

    @Override
    public String name() {
        return "value";
    }

    @Override
    public boolean recognises(List<String> head, Options options) {
        if (head.isEmpty() || options.given(Options.METRIC) == null || options.get(Options.HEADER) != null) {
            return false;
        }
        String first = unquoted(head.getFirst());
        return DECIMAL_COMMA.matcher(first).matches()
                || (head.size() == 1 && ONE_CELL.matcher(first).matches());
    }

    @Override
    public Parser parser(Options options) {
        String metric = options.given(Options.METRIC);
        return row -> {
            String value = unquoted(row.text());
            EventTime time = row.arrival();
            if (metric == null) {
                throw new BadLine(Cause.Field.METRIC, "expected a metric for a bare value").forWantOf(Options.METRIC);
            }
            row.add(row.sensor(null), time, metric, value);
        };
    }

    private static String unquoted(String line) {
        String text = line.strip();
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1)
                : text;
    }
}
