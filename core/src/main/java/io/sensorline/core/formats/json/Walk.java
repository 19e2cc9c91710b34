package io.sensorline.core.formats.json;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.Meaning;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Tags;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.time.Epochs;
import io.sensorline.core.time.Spellings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the readings in an object. What is nested takes its sensor and time from what holds it, unless it has its own. */
final class Walk {
    /** Keys that only hold values, and so are no part of their names. */
    private static final Set<String> WRAPPERS =
            Set.of("fields", "data", "values", "readings", "payload", "measurements", "StatusSNS");
    /** Keys that describe, whose numbers are not readings. */
    private static final Set<String> DESCRIPTIONS = Set.of("tags", "meta", "metadata", "channel", "update", "location");

    /** What the values of one object share. */
    private record Scope(
            String prefix,
            @Nullable String sensor,
            @Nullable String time) {
        Scope within(String name) {
            return new Scope(prefix + name + ".", sensor, time);
        }
    }

    private final Tags naming;
    private final List<String> sensorKeys;
    private final List<String> timeKeys;
    private final List<String> wanted;
    private final @Nullable String defaultMetric;
    private final boolean hasDefaultSensor;
    private @Nullable String lastText;
    private @Nullable EventTime lastTime;

    Walk(Options options) {
        naming = new Tags(options);
        sensorKeys = options.list(Options.SENSOR_COLUMN);
        timeKeys = options.list(Options.TIME_COLUMN);
        wanted = options.list(Options.COLUMNS);
        defaultMetric = options.given(Options.METRIC);
        hasDefaultSensor = options.given(Options.SENSOR) != null;
    }

    void read(Node root, Row row) throws BadLine {
        lastText = null;
        object(root, new Scope("", null, null), true, row);
    }

    /** An entry is a whole row or an array's item, as against a group of values within one. */
    private void object(Node node, Scope outer, boolean entry, Row row) throws BadLine {
        if (entry && point(node, row)) {
            return;
        }
        Node value = node.best(Meaning.VALUE);
        Node metric = value == null ? null : metricOf(node);
        String sensor = sensorOf(node, metric, entry);
        String time = timeOf(node, entry);
        Scope scope =
                new Scope(outer.prefix(), sensor == null ? outer.sensor() : sensor, time == null ? outer.time() : time);
        if (value != null && metric != null) {
            add(value, metric.text(), scope, row);
        }
        for (Node child : node.children()) {
            if (!child.isScalar()) {
                nested(child, scope, row);
            } else if ((metric == null || child.meaning() != Meaning.VALUE)
                    && !child.text().equals(time)
                    && isValue(child, scope)) {
                member(child, scope, row);
            }
        }
    }

    /** A key that is a time, as in {@code "temperature": {"1706728680": 21.5}}, is its value's. */
    private void member(Node child, Scope scope, Row row) throws BadLine {
        if (isTime(child.key())) {
            scalar(child, bareName(scope), new Scope(scope.prefix(), scope.sensor(), child.key()), row);
        } else {
            scalar(child, child.key().equals("value") ? bareName(scope) : named(scope, child), scope, row);
        }
    }

    /** Reads a point as Telegraf writes it, to the same readings as its line protocol gives. */
    private boolean point(Node node, Row row) throws BadLine {
        Node fields = node.at("fields");
        Node tags = fields == null ? null : node.at("tags");
        Node name = tags == null ? null : node.at(node.at("name") == null ? "measurement" : "name");
        if (fields == null || tags == null || name == null || !name.isText()) {
            return false;
        }
        Map<String, String> texts = new TreeMap<>();
        for (Node tag : tags.children()) {
            texts.put(tag.key(), tag.text());
        }
        Scope scope = new Scope("", naming.sensor(name.text(), texts), timeOf(node, true));
        for (Node field : fields.children()) {
            scalar(field, field.key().equals("value") ? name.text() : field.key(), scope, row);
        }
        return true;
    }

    private void nested(Node child, Scope scope, Row row) throws BadLine {
        if (DESCRIPTIONS.contains(child.key()) || child.key().equals("device")) {
            return;
        }
        if (!child.isObject()) {
            array(child, scope, row);
        } else if (isTime(child.key())) {
            object(child, new Scope(scope.prefix(), scope.sensor(), child.key()), false, row);
        } else {
            object(child, WRAPPERS.contains(child.key()) ? scope : scope.within(child.key()), false, row);
        }
    }

    private void array(Node array, Scope scope, Row row) throws BadLine {
        int number = 0;
        for (Node item : array.children()) {
            String name = array.key() + "." + ++number;
            if (item.isObject()) {
                boolean apart =
                        timeOf(item, true) != null || sensorOf(item, null, true) != null || metricOf(item) != null;
                object(item, apart ? scope : scope.within(name), true, row);
            } else if (array.meaning() == Meaning.TIME || !item.isScalar()) {
                throw new BadLine(Cause.Field.LINE, "expected an object for each time, and not an array", array.key());
            } else {
                scalar(item, scope.prefix() + name, scope, row);
            }
        }
    }

    private boolean isValue(Node child, Scope scope) {
        if (sensorKeys.contains(child.key()) || timeKeys.contains(child.key())) {
            return false;
        }
        return child.meaning() == Meaning.OTHER
                || child.meaning() == Meaning.VALUE
                || (!wanted.isEmpty() && wanted.contains(named(scope, child)));
    }

    /** Text that is no number counts as missing, unless its key says that it is the value. */
    private void scalar(Node node, String metric, Scope scope, Row row) throws BadLine {
        if (!node.isText() || node.key().equals("value") || row.numbers().isNumber(node.text())) {
            add(node, metric, scope, row);
        } else {
            row.addMissing(metric);
        }
    }

    private void add(Node value, String metric, Scope scope, Row row) throws BadLine {
        if (row.numbers().isMissing(value.text())) {
            row.addMissing(metric);
            return;
        }
        // The time first, so that a row which is rejected for its sensor keeps its arrival for a replay.
        EventTime time = time(scope, metric, row);
        if (value.isNumber()) {
            row.addNumber(row.sensor(scope.sensor()), time, metric, value.text());
        } else {
            row.add(row.sensor(scope.sensor()), time, metric, value.text());
        }
    }

    private static String named(Scope scope, Node child) {
        return scope.prefix().isEmpty() ? child.key() : scope.prefix() + child.key();
    }

    /** The metric of a value whose own key says nothing of it. */
    private String bareName(Scope scope) {
        String prefix = scope.prefix();
        return prefix.isEmpty() ? requireNonNullElse(defaultMetric, "value") : prefix.substring(0, prefix.length() - 1);
    }

    private EventTime time(Scope scope, String metric, Row row) throws BadLine {
        String text = scope.time();
        if (text == null) {
            return row.arrival();
        }
        if (lastTime == null || !text.equals(lastText)) {
            lastTime = row.time(text, Objects.hashCode(scope.sensor()) * 31 + metric.hashCode());
            lastText = text;
        }
        return lastTime;
    }

    private @Nullable Node metricOf(Node node) {
        Node metric = node.best(Meaning.METRIC);
        metric = metric == null ? node.best(Meaning.KIND) : metric;
        if (metric == null && (hasDefaultSensor || node.best(Meaning.SENSOR) != null)) {
            metric = node.at("name");
        }
        return metric != null && metric.isText() && node.at("state") == null ? metric : null;
    }

    private @Nullable String sensorOf(Node node, @Nullable Node metric, boolean entry) {
        if (!sensorKeys.isEmpty()) {
            return joined(node, sensorKeys, "/");
        }
        Node sensor = node.best(Meaning.SENSOR);
        if (sensor == null && entry) {
            sensor = describedSensor(node);
        }
        if (sensor == null && entry) {
            sensor = node.best(Meaning.PLACE);
            sensor = sensor == null && !hasDefaultSensor ? node.best(Meaning.ID) : sensor;
            sensor = sensor != null && sensor.isText() && !sensor.equals(metric) ? sensor : null;
        }
        return sensor == null ? null : sensor.text();
    }

    /** From {@code "tags": {"sensor": ...}} or {@code "device": {"id": ...}}. */
    private static @Nullable Node describedSensor(Node node) {
        for (Node child : node.children()) {
            if (child.isObject() && (child.key().equals("tags") || child.meaning() == Meaning.SENSOR)) {
                for (Meaning meaning : List.of(Meaning.SENSOR, Meaning.ID, Meaning.PLACE)) {
                    Node sensor = child.best(meaning);
                    if (sensor != null) {
                        return sensor;
                    }
                }
            }
        }
        return null;
    }

    /** An entry's time is taken however it looks, so that a bad one is a reject and not the arrival. */
    private @Nullable String timeOf(Node node, boolean entry) throws BadLine {
        if (!timeKeys.isEmpty()) {
            return joined(node, timeKeys, " ");
        }
        Node time = node.best(Meaning.TIME);
        if (time == null) {
            return entry ? anyTime(node) : null;
        }
        if (time.isText() && time.text().length() <= 14) {
            String both = dateAndClock(node);
            if (both != null) {
                return both;
            }
        }
        return entry || isTime(time.text()) ? time.text() : null;
    }

    private static @Nullable String anyTime(Node node) {
        for (Node child : node.children()) {
            if (child.isText() && Spellings.shape(child.text()) == Spellings.Shape.DATE_AND_CLOCK) {
                return child.text();
            }
        }
        return null;
    }

    private static @Nullable String dateAndClock(Node node) {
        String date = null;
        String clock = null;
        for (Node child : node.children()) {
            Spellings.Shape shape =
                    child.meaning() == Meaning.TIME ? Spellings.shape(child.text()) : Spellings.Shape.OTHER;
            date = shape == Spellings.Shape.DATE ? child.text() : date;
            clock = shape == Spellings.Shape.CLOCK ? child.text() : clock;
        }
        return date == null || clock == null ? null : date + " " + clock;
    }

    private static boolean isTime(String text) {
        return !text.isEmpty()
                && Character.isDigit(text.charAt(0))
                && (Epochs.isLikely(text) || Spellings.shape(text) == Spellings.Shape.DATE_AND_CLOCK);
    }

    private static @Nullable String joined(Node node, List<String> paths, String between) {
        StringJoiner text = new StringJoiner(between);
        for (String path : paths) {
            Node part = node.at(path);
            if (part != null) {
                text.add(part.text());
            }
        }
        return text.length() == 0 ? null : text.toString();
    }
}
