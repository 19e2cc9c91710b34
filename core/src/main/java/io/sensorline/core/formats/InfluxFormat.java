package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Remembered;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.time.Epochs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** InfluxDB line protocol: {@code air,sensor_id=A87 temperature=21.5,humidity=40i 1706728680000000000}. */
final class InfluxFormat implements Format {
    private static final Pattern LINE =
            Pattern.compile("\\h*+(?:[^ \\\\;\"{]++|\\\\.)++ ++(?:[^ =,\\\\]++|\\\\.)++=[-+.\\d\"tTfF].*");
    private static final Set<String> TRUE = Set.of("t", "T", "true", "True", "TRUE");
    private static final Set<String> FALSE = Set.of("f", "F", "false", "False", "FALSE");

    @Override
    public String name() {
        return "influx";
    }

    @Override
    public boolean recognises(List<String> head, Options options) {
        List<String> lines =
                head.stream().filter(line -> !Formats.isRemark(line)).limit(5).toList();
        return 2 * lines.stream().filter(line -> LINE.matcher(line).matches()).count() >= Math.max(1, lines.size());
    }

    @Override
    public Parser parser(Options options) {
        return new Points(options);
    }

    private static final class Points implements Parser {
        /** What a measurement and its tags come to. */
        private record Series(String measurement, String sensor) {}

        private final Tags naming;
        private final boolean ownTime;
        private final Remembered<Series> known = new Remembered<>();
        private final List<String> fields = new ArrayList<>();
        private String line = "";
        private int at;

        Points(Options options) {
            naming = new Tags(options);
            ownTime = !Options.NO_COLUMN.equals(options.given(Options.TIME_COLUMN));
        }

        @Override
        public void parse(Row row) throws BadLine {
            line = row.text().strip();
            if (line.isEmpty() || Formats.isRemark(line)) {
                return;
            }
            at = 0;
            Series series = series(row);
            readFields();
            String stamp = line.substring(at).strip();
            if (!stamp.isEmpty() && Epochs.wholeDigits(stamp) != stamp.length()) {
                throw new BadLine(Cause.Field.TIME, "expected a whole count from 1970 after the fields", stamp);
            }
            EventTime time = stamp.isEmpty() || !ownTime ? row.arrival() : row.time(stamp, 0);
            for (int i = 0; i < fields.size(); i += 2) {
                String key = fields.get(i);
                add(row, series.sensor(), time, key.equals("value") ? series.measurement() : key, fields.get(i + 1));
            }
        }

        private static void add(Row row, String sensor, EventTime time, String metric, String value) {
            char last = value.charAt(value.length() - 1);
            if (value.charAt(0) == '"') {
                row.addMissing(metric);
            } else if (last > '9' && (TRUE.contains(value) || FALSE.contains(value))) {
                row.addNumber(sensor, time, metric, TRUE.contains(value) ? "1" : "0");
            } else {
                boolean whole = last == 'i' || last == 'u';
                row.addNumber(sensor, time, metric, whole ? value.substring(0, value.length() - 1) : value);
            }
        }

        private Series series(Row row) throws BadLine {
            String key = line.substring(0, find(' ', ' '));
            Series series = known.get(key);
            if (series == null) {
                String measurement = until(',', ' ');
                Map<String, String> tags = new TreeMap<>();
                while (skip(',')) {
                    String tag = until('=', ' ');
                    expect(skip('='), "a tag such as sensor=A87");
                    tags.put(tag, until(',', ' '));
                }
                expect(!measurement.isEmpty(), "a measurement");
                series = known.put(key, new Series(measurement, row.sensor(naming.sensor(measurement, tags))));
            }
            at = key.length();
            return series;
        }

        private void readFields() throws BadLine {
            fields.clear();
            while (line.startsWith(" ", at)) {
                at++;
            }
            do {
                fields.add(until('=', ' '));
                expect(skip('='), "a field such as temperature=21.5");
                int start = at;
                if (skip('"')) {
                    at = find('"', '"');
                    expect(skip('"') && find(',', ' ') == at, "a closing quote at the end of the field");
                } else {
                    at = find(',', ' ');
                }
                expect(at > start, "a value after each =");
                fields.add(line.substring(start, at));
            } while (skip(','));
        }

        /** The next of either character that no backslash escapes, or the end. */
        private int find(char one, char other) {
            for (int i = at; i < line.length(); i++) {
                char c = line.charAt(i);
                if (c == one || c == other) {
                    return i;
                }
                i += c == '\\' ? 1 : 0;
            }
            return line.length();
        }

        private String until(char one, char other) {
            int start = at;
            at = find(one, other);
            String text = line.substring(start, at);
            return text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\([ ,=\\\\])", "$1");
        }

        private boolean skip(char wanted) {
            boolean there = at < line.length() && line.charAt(at) == wanted;
            at += there ? 1 : 0;
            return there;
        }

        private void expect(boolean holds, String what) throws BadLine {
            if (!holds) {
                throw new BadLine(Cause.Field.LINE, "expected " + what, line);
            }
        }
    }
}
