package io.sensorline.fleet.watch;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Something that is wrong now.
 *
 * @param subject the sensor, gateway, broker, stage or rule; empty if it is about all of them
 */
public record Problem(Kind kind, String subject, String text) {
    /** How much a problem matters, the most first. */
    public enum Severity {
        CRITICAL,
        WARNING,
        /** Worth knowing, and no fault. */
        NOTE;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The kinds of problem, in the order in which they are shown. */
    public enum Kind {
        QUORUM_LOST(Severity.CRITICAL),
        ROUTER_STALLED(Severity.CRITICAL),
        ROUTER_OFF(Severity.CRITICAL),
        GATEWAY_SILENT(Severity.CRITICAL),
        SPOOL_FILLING(Severity.CRITICAL),
        BROKER_DOWN(Severity.WARNING),
        SHARE_DROPPED(Severity.WARNING),
        SENSOR_SILENT(Severity.WARNING),
        CLOCK_UNSURE(Severity.WARNING),
        CHIP_FAULT(Severity.WARNING),
        SENSOR_NEVER(Severity.WARNING),
        STAGE_BEHIND(Severity.WARNING),
        CLOCK_OFF(Severity.WARNING),
        LOOP_HELD_UP(Severity.WARNING),
        TOO_MANY_SENSORS(Severity.WARNING),
        RULE_UNMATCHED(Severity.NOTE),
        ARCHIVE_OFF(Severity.NOTE),
        GATEWAY_AWAY(Severity.NOTE);

        private final Severity severity;

        Kind(Severity severity) {
            this.severity = severity;
        }

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @JsonProperty
    public Severity severity() {
        return kind.severity;
    }
}
