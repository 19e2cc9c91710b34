package io.sensorline.cli;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.formats.Options;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say how input is read. Each is the gateway's option of the same name. */
final class ReadAs {
    private final Map<String, String> given = new HashMap<>();

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Option(names = "--sensor", paramLabel = "ID", description = "The sensor of rows that name none.")
    void sensor(String value) {
        given.put(Options.SENSOR, value);
    }

    @Option(names = "--metric", paramLabel = "NAME", description = "The metric of a column called value or state.")
    void metric(String value) {
        given.put(Options.METRIC, value);
    }

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times that name none. Default: the site's")
    void zone(String value) {
        given.put(Options.ZONE, value);
    }

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "Default: what the dates show")
    void dateOrder(String value) {
        given.put(Options.DATE_ORDER, value.toLowerCase(Locale.ROOT));
    }

    @Option(names = "--missing", paramLabel = "VALUE", description = "Stands for no reading, as -999 may. Repeatable.")
    void missing(List<String> values) {
        given.put(Options.MISSING, String.join("\n", values));
    }

    @Option(
            names = "--rename",
            paramLabel = "OLD=NEW[:UNITS]",
            description = "Such as temp_f=Temperatura:F-to-C. Repeatable.")
    void rename(List<String> values) {
        given.put(Options.RENAME, String.join("\n", values));
    }

    @Option(names = "--columns", paramLabel = "NAME", description = "Read only this metric. Repeatable.")
    void columns(List<String> values) {
        given.put(Options.COLUMNS, String.join("\n", values));
    }

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as windows-1252 or UTF-16. Default: UTF-8")
    void encoding(String value) {
        given.put(Options.ENCODING, value);
    }

    @Option(names = "--format", paramLabel = "NAME", description = "lines, csv, influx or json. Default: recognised")
    void format(String value) {
        given.put(Options.FORMAT, value.toLowerCase(Locale.ROOT));
    }

    @Option(names = "--delimiter", paramLabel = "CHAR", description = "What parts a table's cells.")
    void delimiter(String value) {
        given.put(Options.DELIMITER, value);
    }

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The decimal mark.")
    void decimal(String value) {
        given.put(Options.DECIMAL, value);
    }

    @Option(names = "--header", paramLabel = "NAMES", description = "The header of a table that has none.")
    void header(String value) {
        given.put(Options.HEADER, value);
    }

    @Option(names = "--sensor-column", paramLabel = "NAME", description = "Where the sensor's id is, or none.")
    void sensorColumn(String value) {
        given.put(Options.SENSOR_COLUMN, value);
    }

    @Option(names = "--time-column", paramLabel = "NAME", description = "Where the time is.")
    void timeColumn(String value) {
        given.put(Options.TIME_COLUMN, value);
    }

    @Option(names = "--precision", paramLabel = "s|ms|us|ns", description = "The unit of times counted from 1970.")
    void precision(String value) {
        given.put(Options.PRECISION, value);
    }

    Options options() {
        try {
            return Options.of(given);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(requireNonNull(command).commandLine(), "--" + e.getMessage());
        }
    }
}
