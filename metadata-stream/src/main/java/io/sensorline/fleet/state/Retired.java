package io.sensorline.fleet.state;

import java.util.HashMap;
import java.util.Map;

/** The sensors and gateways that nobody waits for, each until it is heard from again. */
public final class Retired {
    /** What can be retired. */
    public enum Kind {
        SENSOR,
        GATEWAY
    }

    private final Map<String, Long> sensors = new HashMap<>();
    private final Map<String, Long> gateways = new HashMap<>();

    /** The time is when it was last heard from, by the brokers' clock. */
    public void add(Kind kind, String name, long heard) {
        of(kind).put(name, heard);
    }

    public void remove(Kind kind, String name) {
        of(kind).remove(name);
    }

    private Map<String, Long> of(Kind kind) {
        return kind == Kind.SENSOR ? sensors : gateways;
    }

    boolean covers(Sensor sensor) {
        Long heard = sensors.get(sensor.id());
        return heard != null && sensor.pulse.heard() <= heard;
    }

    boolean covers(Gateway gateway) {
        Long heard = gateways.get(gateway.name());
        return heard != null && gateway.progress().heard() <= heard;
    }
}
