package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.records.Json;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Refuses options that cannot be meant, before any input is read with them. */
final class OptionChecks {
    /** Options travel with each batch and each reject. */
    private static final int MOST_BYTES = 16 * 1024;

    private record Check(String expected, Predicate<String> holds) {}

    private static final Check NAME =
            new Check("1 to " + Limits.NAME_BYTES + " bytes without control characters", Limits::isName);
    private static final Check TEXT = new Check("some text", text -> !text.isEmpty());
    private static final Check ZONE = parsed("a zone such as Europe/Madrid or UTC", ZoneId::of);

    private static final Map<String, Check> CHECKS = Map.ofEntries(
            Map.entry(Options.FORMAT, oneOf(Formats.names())),
            Map.entry(Options.ZONE, ZONE),
            Map.entry(Options.SITE_ZONE, ZONE),
            Map.entry(Options.DATE_ORDER, oneOf(List.of("dmy", "mdy", "ymd"))),
            Map.entry(Options.ENCODING, parsed("an encoding such as UTF-8 or windows-1252", Charset::forName)),
            Map.entry(Options.SENSOR, NAME),
            Map.entry(Options.METRIC, NAME),
            Map.entry(Options.MISSING, new Check("any text", _ -> true)),
            Map.entry(Options.PRECISION, oneOf(List.of("s", "ms", "us", "ns"))),
            Map.entry(
                    Options.DELIMITER,
                    new Check("\"tab\", or a sign such as , or ;", text -> text.matches("tab|[\t ,;|:!~^]"))),
            Map.entry(Options.DECIMAL, oneOf(List.of("point", "comma"))),
            Map.entry(Options.HEADER, TEXT),
            Map.entry(Options.SENSOR_COLUMN, TEXT),
            Map.entry(Options.TIME_COLUMN, TEXT),
            Map.entry(Options.COLUMNS, TEXT),
            Map.entry(Options.RENAME, parsed(Rename.SYNTAX, text -> text.lines().forEach(Rename::parse))),
            Map.entry(Options.ARRIVAL, parsed("a time such as 2024-01-31T19:18:00Z", OptionChecks::arrival)));

    private OptionChecks() {}

    static boolean isKey(String key) {
        return CHECKS.containsKey(key) || key.startsWith(Options.FOUND);
    }

    static void check(Map<String, String> options) {
        int given = 0;
        int found = 0;
        for (Map.Entry<String, String> option : options.entrySet()) {
            String key = option.getKey();
            if (!isKey(key)) {
                throw new IllegalArgumentException(key + ": there is no such option");
            }
            boolean isFound = key.startsWith(Options.FOUND);
            Check check = CHECKS.get(isFound ? key.substring(Options.FOUND.length()) : key);
            if (check != null && !check.holds().test(option.getValue())) {
                throw new IllegalArgumentException(
                        key + ": expected " + check.expected() + ", found " + BadLine.show(option.getValue()));
            }
            int size = Json.write(option).length;
            given += isFound ? 0 : size;
            found += isFound ? size : 0;
            if (given > MOST_BYTES || found > 4 * MOST_BYTES) {
                throw new IllegalArgumentException(key + ": expected options of at most " + MOST_BYTES + " bytes");
            }
        }
    }

    private static void arrival(String text) {
        long second = Instant.parse(text).getEpochSecond();
        if (second < Limits.FIRST_SECOND || second >= Limits.END_SECOND) {
            throw new DateTimeException("out of range");
        }
    }

    private static Check oneOf(List<String> words) {
        return new Check("one of " + String.join(", ", words), words::contains);
    }

    private static Check parsed(String expected, Consumer<String> parser) {
        return new Check(expected, text -> {
            try {
                parser.accept(text);
                return true;
            } catch (IllegalArgumentException | DateTimeException e) {
                return false;
            }
        });
    }
}
