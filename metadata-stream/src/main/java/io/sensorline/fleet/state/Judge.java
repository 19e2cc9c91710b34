package io.sensorline.fleet.state;

import io.sensorline.core.settings.FleetSettings;
import java.time.Duration;
import java.util.Map;

/** Says how each sensor and gateway stands. Callers hold the fleet's monitor. */
public final class Judge {
    private final Fleet fleet;
    private final Retired retired;
    private final long silence;
    private final long gathering;
    private final Map<String, Duration> roaming;

    /** Routers hold a trickle back for as long as the gathering. */
    public Judge(Fleet fleet, Retired retired, FleetSettings settings, Duration gathering) {
        this.fleet = fleet;
        this.retired = retired;
        this.gathering = gathering.toMillis();
        silence = settings.silence().toMillis();
        roaming = Map.copyOf(settings.roaming());
    }

    public State of(Gateway gateway) {
        if (retired.covers(gateway)) {
            return State.RETIRED;
        }
        if (gateway.quiet() - gathering <= Math.max(silence, 3 * gateway.interval())) {
            return State.REPORTING;
        }
        if (gateway.interval() == 0) {
            return State.IDLE;
        }
        return gateway.quiet()
                        <= roaming.getOrDefault(gateway.name(), Duration.ZERO).toMillis()
                ? State.AWAY
                : State.SILENT;
    }

    public State of(Sensor sensor) {
        Gateway gateway = fleet.gateway(sensor.pulse.via());
        State via = gateway == null ? State.IDLE : of(gateway);
        if (via == State.RETIRED || retired.covers(sensor)) {
            return State.RETIRED;
        }
        if (gateway == null || !sensor.pulse.wasHeard()) {
            return sensor.declared > 0 ? State.NEVER : State.IDLE;
        }
        boolean overdue = isOverdue(sensor, gateway);
        boolean unreachable = via == State.SILENT || via == State.AWAY;
        if (!sensor.isExpected()) {
            return overdue || unreachable ? State.IDLE : State.REPORTING;
        }
        if (overdue) {
            return State.SILENT;
        }
        return unreachable ? State.AWAY : State.REPORTING;
    }

    /** Whether a sensor that has never reported has had the time to. With no gateway, that counts from the start. */
    public boolean hasHadTime(Sensor sensor) {
        Gateway gateway = fleet.gateway(sensor.pulse.via());
        return gateway == null ? fleet.watched() > tolerance(sensor) : isOverdue(sensor, gateway);
    }

    /** The report may have come at any time between two heartbeats. */
    private boolean isOverdue(Sensor sensor, Gateway gateway) {
        return gateway.listened() - sensor.pulse.stamp() - gateway.interval() > tolerance(sensor);
    }

    public long tolerance(Sensor sensor) {
        return sensor.tolerance(silence);
    }

    /** Whether its gateway may leave the network. */
    public boolean roams(Sensor sensor) {
        return roaming.containsKey(sensor.pulse.via());
    }
}
