package io.sensorline.core.settings;

import io.sensorline.core.formats.Options;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys under {@code sensorline.gateway.inputs.<name>}. All but the first are {@link Options}, and checked as such. */
public interface InputSettings {
    /** Globs on the source, such as {@code file:*.csv} or {@code i2c}. */
    List<String> source();

    Optional<String> format();

    Optional<String> zone();

    Optional<String> dateOrder();

    Optional<String> encoding();

    Optional<String> sensor();

    Optional<String> metric();

    Optional<List<String>> missing();

    Optional<String> precision();

    Optional<String> delimiter();

    Optional<String> decimal();

    Optional<String> header();

    Optional<List<String>> sensorColumn();

    Optional<List<String>> timeColumn();

    Optional<List<String>> columns();

    Optional<List<String>> rename();

    /** Throws {@link IllegalArgumentException} at a bad one. */
    default Options options() {
        Map<String, String> options = new HashMap<>();
        Map.of(
                        Options.FORMAT, format(),
                        Options.ZONE, zone(),
                        Options.DATE_ORDER, dateOrder(),
                        Options.ENCODING, encoding(),
                        Options.SENSOR, sensor(),
                        Options.METRIC, metric(),
                        Options.PRECISION, precision(),
                        Options.DELIMITER, delimiter(),
                        Options.DECIMAL, decimal(),
                        Options.HEADER, header())
                .forEach((key, value) -> value.ifPresent(text -> options.put(key, text)));
        Map.of(
                        Options.MISSING, missing(),
                        Options.SENSOR_COLUMN, sensorColumn(),
                        Options.TIME_COLUMN, timeColumn(),
                        Options.COLUMNS, columns(),
                        Options.RENAME, rename())
                .forEach((key, value) -> value.ifPresent(items -> options.put(key, String.join("\n", items))));
        return Options.of(options);
    }
}
