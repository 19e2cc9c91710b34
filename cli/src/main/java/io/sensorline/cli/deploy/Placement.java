package io.sensorline.cli.deploy;

/**
 * One part on one machine.
 *
 * @param number counts the part's placements from 1, and is the id of a broker or controller
 * @param robot whether it is a gateway that comes and goes, and is always run by systemd
 */
public record Placement(Part part, Machine machine, int number, boolean robot) {
    /** The name of its secrets. Each gateway has its own, since it is the part most easily carried off. */
    String identity() {
        if (part == Part.SENSOR_GATEWAY) {
            return part.label() + "-" + machine.name();
        }
        return (part.isKafka() ? Part.BROKER : part).label();
    }

    String http() {
        return machine.at(part.httpPort());
    }
}
