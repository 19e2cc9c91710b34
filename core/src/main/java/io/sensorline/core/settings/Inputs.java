package io.sensorline.core.settings;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.reading.Marker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options that the settings give to each source. */
public final class Inputs {
    private static final Set<String> SOURCES =
            Set.of("http", "influx", "i2c", Context.SIMULATED, "file:", Context.IMPORT, "mqtt:");

    private record Input(Pattern sources, Options options) {}

    private final List<Input> inputs = new ArrayList<>();

    /** Throws {@link BadSettings} at the first problem. */
    public Inputs(Map<String, InputSettings> settings) {
        new TreeMap<>(settings).forEach((name, input) -> {
            try {
                Options options = input.options();
                if (!Encodings.keepsAscii(options.encoding())) {
                    throw new IllegalArgumentException("encoding: " + options.encoding()
                            + " can only be given to \"sensorline send\" or with an HTTP request");
                }
                String sources = input.source().stream().map(Inputs::regex).collect(Collectors.joining("|"));
                inputs.add(new Input(Pattern.compile(sources), options));
            } catch (IllegalArgumentException e) {
                throw new BadSettings("sensorline.gateway.inputs." + name + "." + e.getMessage());
            }
        });
    }

    /** A glob that no source can match would leave its input unconverted, in silence. */
    private static String regex(String glob) {
        String kind = glob.substring(0, glob.contains(":") ? glob.indexOf(':') + 1 : glob.length());
        if (!(glob.equals("*") || SOURCES.contains(kind)) || (kind.equals("file:") && glob.contains("/"))) {
            throw new IllegalArgumentException("source: expected *, http, influx, i2c, or a name after file:, import: "
                    + "or mqtt: (a file's without its folder), found " + BadLine.show(glob));
        }
        if (glob.equals("*")) {
            // A replay sends finished readings, which must not be converted twice.
            return "(?!replay:|" + Marker.SOURCE + "$).*";
        }
        return Stream.of(glob.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    }

    /** Of several entries that match, the last by name wins, but their renames add up. */
    public Options optionsFor(String source) {
        Options all = Options.NONE;
        for (Input input : inputs) {
            if (input.sources().matcher(source).matches()) {
                all = all.with(input.options());
            }
        }
        return all;
    }
}
