package io.sensorline.fleet.watch;

import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Retired;
import java.util.Optional;

/** Retires sensors and gateways, and calls them back. */
public final class Retirement {
    private final Fleet fleet;
    private final Retired retired;
    private final WatchFile file;

    public Retirement(Fleet fleet, Retired retired, WatchFile file) {
        this.fleet = fleet;
        this.retired = retired;
        this.file = file;
    }

    /** Says whether there is such a one. */
    public boolean set(Retired.Kind kind, String name, boolean retire) {
        synchronized (fleet) {
            Optional<Long> heard = kind == Retired.Kind.SENSOR
                    ? Optional.ofNullable(fleet.roster().find(name))
                            .map(sensor -> sensor.pulse().heard())
                    : Optional.ofNullable(fleet.gateway(name))
                            .map(gateway -> gateway.progress().heard());
            if (heard.isPresent() && retire) {
                file.retire(kind, name, heard.get());
                retired.add(kind, name, heard.get());
            } else if (heard.isPresent()) {
                file.recall(kind, name);
                retired.remove(kind, name);
            }
            return heard.isPresent();
        }
    }
}
