package io.sensorline.core.intake;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What answers on one of a gateway's I2C buses.
 *
 * @param problem what could not be scanned, and why
 */
public record BusScan(
        String gateway,
        int bus,
        List<Found> found,
        @Nullable String problem) {
    /** How much is known of what is at an address. */
    public enum Verdict {
        /** The chip said which it is. */
        IDENTIFIED,
        /** It could be any of the chips, or another. Only a write that might upset it would tell. */
        GUESSED,
        /** The gateway's settings have a sensor there, which was left alone. */
        SAMPLED,
        /** A multiplexer, whose channels were scanned. */
        MULTIPLEXER,
        /** A kernel driver has the address. */
        CLAIMED;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One address.
     *
     * @param chips as the settings name them
     * @param sensor the id of the one that is sampled there
     */
    public record Found(
            int address,
            @Nullable Integer multiplexer,
            int channel,
            Verdict verdict,
            List<String> chips,
            @Nullable String sensor) {}
}
