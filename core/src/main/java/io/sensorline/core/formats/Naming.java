package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Names;
import io.sensorline.core.lines.Remembered;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks the names of sensors and metrics, and renames metrics. The same few come again and again, so it remembers. */
final class Naming {
    private final Remembered<String> sensors = new Remembered<>();
    private final Remembered<Rename> metrics = new Remembered<>();
    private final Map<String, Rename> renames = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> wanted;
    private final @Nullable String defaultSensor;
    private String lastSensor = "";

    Naming(Options options) {
        for (String rule : options.list(Options.RENAME)) {
            Rename rename = Rename.parse(rule);
            renames.put(rename.from(), rename);
        }
        wanted = Set.copyOf(options.list(Options.COLUMNS));
        defaultSensor = options.get(Options.SENSOR);
    }

    String sensor(@Nullable String named) throws BadLine {
        String text = named == null || named.isEmpty() ? defaultSensor : named;
        if (text == null || text.isEmpty()) {
            throw new BadLine(Cause.Field.SENSOR, "expected the id of a sensor, and the row has none")
                    .forWantOf(Options.SENSOR);
        }
        // Each value asks again for what its row was given.
        if (!text.equals(lastSensor)) {
            String sensor = sensors.get(text);
            lastSensor = sensor == null ? sensors.put(text, Names.checked(text, Cause.Field.SENSOR)) : sensor;
        }
        return lastSensor;
    }

    boolean isWanted(String metric) {
        return wanted.isEmpty() || wanted.contains(metric);
    }

    Rename metric(String written) throws BadLine {
        Rename rename = metrics.get(written);
        if (rename == null) {
            String name = Names.checked(written, Cause.Field.METRIC);
            rename = renames.getOrDefault(name, new Rename(name, name, null));
            metrics.put(written, rename);
        }
        return rename;
    }
}
