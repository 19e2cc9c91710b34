package io.sensorline.broker.node;

import io.sensorline.core.settings.BadSettings;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where one node listens. It lacks the port of a role that it does not have.
 *
 * @param id Kafka's id for the node
 */
public record Host(int id, String name, int clientPort, int controllerPort, int httpPort) {
    /** Added to the place of a controller that runs apart, to keep its id from the brokers'. */
    private static final int CONTROLLER_IDS = 100;

    private static final int NONE = 0;
    private static final Pattern ENTRY = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:]+])((?::\\d{1,5})+)");

    static Host broker(int place, String entry, boolean alsoController) {
        Entry parts = Entry.parse("hosts", entry, "host:clientPort:controllerPort:httpPort");
        return new Host(place, parts.name(), parts.port(0), alsoController ? parts.port(1) : NONE, parts.port(2));
    }

    static Host controller(int place, String entry) {
        Entry parts = Entry.parse("controllers", entry, "host:controllerPort:httpPort");
        return new Host(CONTROLLER_IDS + place, parts.name(), NONE, parts.port(0), parts.port(1));
    }

    private record Entry(String key, String name, List<String> ports) {
        static Entry parse(String list, String text, String form) {
            String key = "sensorline.broker." + list;
            Matcher parts = ENTRY.matcher(text.strip());
            List<String> ports =
                    parts.matches() ? List.of(parts.group(2).substring(1).split(":")) : List.of();
            if (1 + ports.size() != form.split(":").length) {
                throw new BadSettings(key + ": expected " + form + ", found \"" + text + "\"");
            }
            return new Entry(key, parts.group(1), ports);
        }

        int port(int index) {
            int port = Integer.parseInt(ports.get(index));
            if (port < 1 || port > 65_535) {
                throw new BadSettings(key + ": expected a port from 1 to 65535, found " + port);
            }
            return port;
        }
    }

    public boolean isBroker() {
        return clientPort != NONE;
    }

    public boolean isController() {
        return controllerPort != NONE;
    }

    /** As the user knows it: its kind, and its place in its list. */
    public String title() {
        return isBroker() ? "Broker " + id : "Controller " + (id - CONTROLLER_IDS);
    }

    List<Integer> ports() {
        return Stream.of(clientPort, controllerPort, httpPort)
                .filter(port -> port != NONE)
                .toList();
    }

    public String clientAddress() {
        return name + ":" + clientPort;
    }

    public String controllerAddress() {
        return name + ":" + controllerPort;
    }

    public String httpAddress() {
        return name + ":" + httpPort;
    }
}
