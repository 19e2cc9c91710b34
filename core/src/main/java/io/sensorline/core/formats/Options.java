package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.batch.Context;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.time.DateOrder;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to read some input. The same keys are a request's query, a source's settings, and part of a batch's context.
 * What is worked out from the input is kept under {@code found.} and the key, and gives way to what was given. A list
 * is one value, with a line for each item.
 */
public record Options(Map<String, String> map) {
    public static final Options NONE = new Options(Map.of());

    public static final String FORMAT = "format";
    public static final String ZONE = "zone";
    public static final String SITE_ZONE = "site-zone";
    public static final String DATE_ORDER = "date-order";
    public static final String ENCODING = "encoding";
    public static final String SENSOR = "sensor";
    public static final String METRIC = "metric";
    public static final String MISSING = "missing";
    public static final String PRECISION = "precision";
    public static final String DELIMITER = "delimiter";
    public static final String DECIMAL = "decimal";
    public static final String HEADER = "header";
    public static final String SENSOR_COLUMN = "sensor-column";
    public static final String TIME_COLUMN = "time-column";
    public static final String COLUMNS = "columns";
    public static final String RENAME = "rename";
    public static final String ARRIVAL = "arrival";

    /** As the sensor or time column: the input's own is not used. */
    public static final String NO_COLUMN = "none";

    static final String FOUND = "found.";

    /** Sorted, so that equal options are equal as JSON. */
    public Options {
        map = Collections.unmodifiableSortedMap(new TreeMap<>(map));
    }

    /** Throws {@link IllegalArgumentException}, with a message that starts with the key at fault. */
    public static Options of(Map<String, String> map) {
        OptionChecks.check(map);
        return new Options(map);
    }

    /** The options that read a batch's bytes again. */
    public static Options of(Context context) {
        Map<String, String> map = new HashMap<>(requireNonNullElse(context.options(), Map.of()));
        map.put(ZONE, context.zone().getId());
        // Input that no format recognised is stored as lines, and may yet be recognised.
        if (!context.format().equals(LineReader.FORMAT)) {
            map.put(FOUND + FORMAT, context.format());
        } else if (context.dateOrder() != DateOrder.DMY) {
            map.put(DATE_ORDER, context.dateOrder().word());
        }
        return new Options(map);
    }

    /** Whether the key is an option's. */
    public static boolean isKey(String key) {
        return OptionChecks.isKey(key);
    }

    /** The context of rows that are read with these options. Plain lines get one that any release can read. */
    public Context context(String source, boolean urgent) {
        String format = requireNonNullElse(get(FORMAT), LineReader.FORMAT);
        Map<String, String> rest = new TreeMap<>(map);
        List.of(FORMAT, FOUND + FORMAT, ZONE, SITE_ZONE).forEach(rest::remove);
        if (format.equals(LineReader.FORMAT)) {
            rest.keySet().removeIf(key -> key.startsWith(FOUND) || key.equals(DATE_ORDER));
        }
        DateOrder order = requireNonNullElse(dateOrder(), DateOrder.DMY);
        return new Context(source, format, zone(), order, urgent, null, null, null, rest.isEmpty() ? null : rest);
    }

    /** Checks the value as {@link #of(Map)} does. */
    public Options with(String key, String value) {
        return with(of(Map.of(key, value)));
    }

    /** The other's values win, but renames add up. */
    public Options with(Options over) {
        if (over.map.isEmpty()) {
            return this;
        }
        Map<String, String> both = new TreeMap<>(map);
        over.map.forEach((key, value) ->
                both.merge(key, value, (mine, theirs) -> key.equals(RENAME) ? bothRenames(mine, theirs) : theirs));
        return new Options(both);
    }

    private static String bothRenames(String mine, String theirs) {
        return Stream.concat(mine.lines().filter(rule -> theirs.lines().noneMatch(rule::equals)), theirs.lines())
                .collect(Collectors.joining("\n"));
    }

    public Options without(String key) {
        if (!map.containsKey(key)) {
            return this;
        }
        Map<String, String> rest = new TreeMap<>(map);
        rest.remove(key);
        return new Options(rest);
    }

    /** Notes what was worked out from the input or, with null, forgets it. */
    public Options finding(String key, @Nullable String value) {
        if (Objects.equals(value, found(key))) {
            return this;
        }
        return value == null ? without(FOUND + key) : with(new Options(Map.of(FOUND + key, value)));
    }

    /** What was worked out from the input, and the next part of it needs. */
    public Map<String, String> found() {
        Map<String, String> found = new TreeMap<>(map);
        found.keySet().removeIf(key -> !key.startsWith(FOUND));
        return found;
    }

    public @Nullable String found(String key) {
        return map.get(FOUND + key);
    }

    public @Nullable String given(String key) {
        return map.get(key);
    }

    /** What was given, or else what was found. */
    public @Nullable String get(String key) {
        String given = given(key);
        return given == null ? found(key) : given;
    }

    public List<String> list(String key) {
        String value = get(key);
        return value == null ? List.of() : value.lines().toList();
    }

    /** The zone of times that name none. One that the header names counts as their own. */
    public ZoneId zone() {
        for (String key : List.of(FOUND + ZONE, ZONE, SITE_ZONE)) {
            if (map.containsKey(key)) {
                return ZoneId.of(map.get(key));
            }
        }
        return ZoneId.systemDefault();
    }

    /** Null if it is not known. Lines have the day first unless another order is given. */
    public @Nullable DateOrder dateOrder() {
        String order = LineReader.FORMAT.equals(get(FORMAT)) ? map.getOrDefault(DATE_ORDER, "dmy") : get(DATE_ORDER);
        return order == null ? null : DateOrder.valueOf(order.toUpperCase(Locale.ROOT));
    }

    public Charset encoding() {
        String name = get(ENCODING);
        return name == null ? UTF_8 : Charset.forName(name);
    }
}
