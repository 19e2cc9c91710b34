package io.sensorline.cli.install;

import io.sensorline.cli.console.Problem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The processes of a local installation. Their ports are counted from the installation's port base. */
public enum Program {
    BROKER_1(10),
    BROKER_2(11),
    BROKER_3(12),
    SENSOR_GATEWAY(0),
    PRIORITY_ROUTER(1),
    METADATA_STREAM(2),
    ARCHIVE_SINK(3);

    /** How many ports an installation takes. */
    public static final int PORTS = 13;

    private static final int FIRST_CLIENT_PORT = 4;
    private static final int FIRST_CONTROLLER_PORT = 7;

    private final int httpPort;

    Program(int httpPort) {
        this.httpPort = httpPort;
    }

    public static List<Program> brokers() {
        return List.of(BROKER_1, BROKER_2, BROKER_3);
    }

    public static Program named(String name) {
        return Stream.of(values())
                .filter(program -> program.processName().equals(name))
                .findFirst()
                .orElseThrow(() -> new Problem("expected one of "
                        + Stream.of(values()).map(Program::processName).toList() + ", found " + name));
    }

    public String processName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isBroker() {
        return brokers().contains(this);
    }

    int brokerId() {
        return brokers().indexOf(this) + 1;
    }

    int httpPort(int base) {
        return base + httpPort;
    }

    int clientPort(int base) {
        return base + FIRST_CLIENT_PORT + brokerId() - 1;
    }

    int controllerPort(int base) {
        return base + FIRST_CONTROLLER_PORT + brokerId() - 1;
    }

    /** Its name in the package. */
    String packaged() {
        return isBroker() ? "broker" : processName();
    }
}
