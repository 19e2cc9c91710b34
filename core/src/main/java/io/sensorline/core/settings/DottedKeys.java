package io.sensorline.core.settings;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.spi.ConfigSource;

/**
 * Lets keys be written as the manuals have them, as in {@code security.protocol: SSL} under
 * {@code kafka}. The YAML reader puts such a key in quotes, and it would then be passed over in silence.
 */
public final class DottedKeys implements ConfigSourceFactory {
    /** Quotes further in are Quarkus's own, as round the name of a logger. */
    private static final Pattern DOTTED = Pattern.compile("(\"?kafka\\.|\"\\w+\\.|quarkus\\.(?=\")).*\".*");

    /** The names of such keys as they were read, by their plain names. */
    public static Map<String, String> in(ConfigSourceContext context) {
        Map<String, String> plain = new HashMap<>();
        context.iterateNames().forEachRemaining(name -> {
            if (DOTTED.matcher(name).matches()) {
                plain.put(name.replace("\"", ""), name);
            }
        });
        return plain;
    }

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        Map<String, String> aliases = in(context);
        aliases.replaceAll((_, quoted) -> "${" + quoted + "}");
        return List.of(new PropertiesConfigSource(aliases, "the settings file's dotted keys", SettingsFile.ORDINAL));
    }
}
