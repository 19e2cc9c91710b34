package io.sensorline.core.settings;

import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.source.yaml.YamlConfigSource;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Loads the settings outside Quarkus, by Quarkus's rules: system properties, then the environment, then the file. */
public final class SettingsFile {
    /** Where every program looks, from its working directory. */
    public static final Path LOCATION = Path.of("config", "application.yaml");

    /** The rank that Quarkus gives to that file among the sources of settings. */
    static final int ORDINAL = 265;

    private static final Set<String> SECTIONS = Set.of("sensorline", "kafka", "quarkus", "mp");

    /** Keys that only hold other keys, and are left empty when those are commented out. */
    private static final Pattern GROUP = Pattern.compile(
            "\\w+|sensorline\\.(rules|archive|fleet|alarms(\\.webhook)?|security|router|broker(\\.kafka)?|gateway(\\.(sensors|clock|mqtt|inputs))?)");

    private static final Pattern NAME = Pattern.compile("sensorline\\..*\\.(metric|sensors?|name)");

    /** The parser shows the line at fault, which may hold a secret, above a caret. */
    private static final Pattern QUOTED_LINE = Pattern.compile(":\\n.*\\n *\\^");

    private SettingsFile() {}

    /** Loads the file at {@link #LOCATION}, if there is one. */
    public static Settings load() {
        return parse(Files.exists(LOCATION) ? read(LOCATION) : "", Map.of());
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (NoSuchFileException e) {
            throw new BadSettings("there is no settings file at " + file);
        } catch (CharacterCodingException e) {
            throw new BadSettings(file + " is not UTF-8 text");
        } catch (IOException e) {
            throw new BadSettings("cannot read " + file + ": " + e);
        }
    }

    public static Settings parse(String yaml, Map<String, String> overrides) {
        SmallRyeConfigBuilder builder = sources(yaml)
                .withSources(new PropertiesConfigSource(overrides, "the command line", 500))
                .withMapping(Settings.class);
        try {
            Settings settings = builder.build().getConfigMapping(Settings.class);
            SettingsCheck.check(settings);
            return settings;
        } catch (ConfigValidationException e) {
            throw new BadSettings(IntStream.range(0, e.getProblemCount())
                    .mapToObj(i -> plain(e.getProblem(i).getMessage()))
                    .collect(Collectors.joining("\n")));
        }
    }

    /** The text, under the environment and the system properties. */
    static SmallRyeConfigBuilder sources(String yaml) {
        SmallRyeConfigBuilder builder = new SmallRyeConfigBuilder()
                .addSystemSources()
                .addDefaultInterceptors()
                .withSources(new DottedKeys());
        return checkShape(yaml)
                ? builder.withSources(new YamlConfigSource("the settings file", yaml, ORDINAL))
                : builder;
    }

    /**
     * Refuses what the mapping would pass over in silence: a repeated key, a key without a value, and a section that
     * nobody reads.
     *
     * @return whether the text sets anything
     */
    public static boolean checkShape(String yaml) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        Object root;
        try {
            root = new Yaml(new SafeConstructor(options)).load(yaml);
        } catch (YAMLException e) {
            throw new BadSettings("not valid YAML: "
                    + QUOTED_LINE.matcher(String.valueOf(e.getMessage())).replaceAll(""));
        }
        if (root == null) {
            return false;
        }
        if (!(root instanceof Map<?, ?> sections)) {
            throw new BadSettings("expected keys under \"sensorline:\"");
        }
        sections.forEach((name, section) -> {
            if (!SECTIONS.contains(String.valueOf(name).split("\\.", 2)[0])) {
                throw new BadSettings(name + ": unknown key; Sensorline's keys go, indented, under \"sensorline:\"");
            }
            checkFilled(String.valueOf(name), section);
        });
        return true;
    }

    private static void checkFilled(String key, @Nullable Object value) {
        boolean empty = value == null || value.equals(Map.of());
        if (empty && !GROUP.matcher(key).matches()) {
            throw new BadSettings(key + ": has no value; give one, or take the key out");
        }
        if (value instanceof Boolean && NAME.matcher(key).matches()) {
            throw new BadSettings(key + ": YAML reads words such as NO and ON as true or false; put it in quotes");
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, inner) -> checkFilled(key + "." + name, inner));
        }
    }

    private static String plain(String problem) {
        return problem.replaceFirst(".*?SRCFG\\d+: ", "")
                .replaceFirst("^(\\S+) in .* does not map to any root", "$1: unknown key")
                .replaceFirst("^The config property (\\S+) with the config value .* being converted ", "$1: ")
                .replaceFirst(
                        "^The config property (\\S+) is (required but|defined as the empty).*", "$1: needs a value")
                .replaceFirst("SRCFG\\d+: ", "");
    }
}
