package io.sensorline.fleet.state;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a sensor or a gateway stands, the worst first. */
public enum State {
    SILENT,
    /** A sensor that is declared and has not reported. */
    NEVER,
    /** A roaming gateway that is out of reach, or a sensor whose gateway is not heard from. */
    AWAY,
    REPORTING,
    /** Nothing says when to expect it. */
    IDLE,
    RETIRED;

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
