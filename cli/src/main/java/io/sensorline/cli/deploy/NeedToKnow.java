package io.sensorline.cli.deploy;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Keeps the sections of the settings that may hold a password from the parts that have no use for them. */
final class NeedToKnow {
    private static final Map<String, Set<Part>> READERS = Map.of(
            "sensorline.alarms.webhook.", Set.of(Part.PRIORITY_ROUTER, Part.METADATA_STREAM),
            "sensorline.gateway.mqtt.", Set.of(Part.SENSOR_GATEWAY));

    private NeedToKnow() {}

    /** The settings for these parts. Values stay as they were typed. Comments go, since an old token may be in one. */
    static String settingsFor(Collection<Part> parts, String settings) {
        Yaml yaml = new Yaml();
        Node root = yaml.compose(new StringReader(settings));
        READERS.forEach((section, readers) -> {
            if (Collections.disjoint(parts, readers)) {
                remove(section, root, "");
            }
        });
        StringWriter text = new StringWriter();
        yaml.serialize(root, text);
        return text.toString();
    }

    /** A key may be nested, or written whole with its dots. */
    private static void remove(String section, Node node, String path) {
        if (node instanceof MappingNode mapping) {
            mapping.getValue().removeIf(entry -> {
                String inner = path + ((ScalarNode) entry.getKeyNode()).getValue() + ".";
                if (inner.startsWith(section)) {
                    return true;
                }
                remove(section, entry.getValueNode(), inner);
                return false;
            });
        }
    }
}
