package io.sensorline.broker.node;

import io.sensorline.core.settings.BadSettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where one node listens. */
public record Host(int id, String name, int clientPort, int controllerPort, int httpPort) {
    private static final Pattern ENTRY =
            Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:]+]):(\\d{1,5}):(\\d{1,5}):(\\d{1,5})");

    static Host parse(int id, String entry) {
        Matcher parts = ENTRY.matcher(entry.strip());
        if (!parts.matches()) {
            throw new BadSettings("sensorline.broker.hosts: expected host:clientPort:controllerPort:httpPort, found \""
                    + entry + "\"");
        }
        return new Host(id, parts.group(1), port(parts.group(2)), port(parts.group(3)), port(parts.group(4)));
    }

    private static int port(String digits) {
        int port = Integer.parseInt(digits);
        if (port < 1 || port > 65_535) {
            throw new BadSettings("sensorline.broker.hosts: expected a port from 1 to 65535, found " + digits);
        }
        return port;
    }

    /** Kafka opens its client port only after it has joined the cluster, which is late to find it taken. */
    public void checkPortsAreFree() {
        for (int port : List.of(clientPort, controllerPort, httpPort)) {
            try (ServerSocket socket = new ServerSocket()) {
                socket.bind(new InetSocketAddress(name, port));
            } catch (IOException e) {
                throw new CannotStart("cannot listen on " + name + ":" + port + ": " + e.getMessage());
            }
        }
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
