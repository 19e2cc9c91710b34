package io.sensorline.broker.disk;

import io.sensorline.core.topics.Group;

/** How close a disk is to full, in rising order. Each level keeps the measures of those before it. */
public enum Pressure {
    NONE("there is room"),
    SHORT("records go as soon as they are read"),
    FULL("gateways are held back until records are read or room is made"),
    /** What the router makes of a backlog is larger than the backlog, so stopping the gateways may not be enough. */
    CRITICAL("all producers are held back until records are read or room is made");

    private final String effect;

    Pressure(String effect) {
        this.effect = effect;
    }

    static Pressure of(long room, long reserve) {
        if (room < reserve / 2) {
            return CRITICAL;
        }
        if (room < reserve) {
            return FULL;
        }
        return room < 2 * reserve ? SHORT : NONE;
    }

    public boolean isAtLeast(Pressure level) {
        return compareTo(level) >= 0;
    }

    boolean refuses(String topicName) {
        return this == CRITICAL
                || (this == FULL
                        && Group.MAIN_LOOP.topics().stream()
                                .anyMatch(raw -> raw.topicName().equals(topicName)));
    }

    String effect() {
        return effect;
    }
}
