package io.sensorline.core.records;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value of the alarms topic: one excursion of one sensor under one rule. Its key is its id.
 *
 * @param gateway of the first reading
 * @param last the latest urgent reading
 * @param offset of that reading in the priority topic
 * @param calm the latest reading, after the last urgent one, that is back inside the rule's bounds
 * @param heard when the notifier last saw a reading of this sensor and metric, by its own clock
 */
public record AlarmRecord(
        int version,
        String id,
        String rule,
        String sensor,
        String gateway,
        String metric,
        Sample first,
        Sample last,
        long offset,
        @Nullable Sample calm,
        Instant heard,
        @Nullable End end,
        Told told) {
    public static final int VERSION = 1;

    /** A reading's event time and value. */
    public record Sample(Instant time, BigDecimal value) {}

    /** When an alarm ended, in event time, and why. */
    public record End(Instant time, Reason reason) {}

    /** Why an alarm ended. */
    public enum Reason {
        /** A reading was back inside the bounds. */
        @JsonProperty("recovered")
        RECOVERED,
        /** Its rule has no bounds, and no more urgent readings came. */
        @JsonProperty("quiet")
        QUIET,
        /** Its sensor stopped reporting. */
        @JsonProperty("expired")
        EXPIRED
    }

    /** The latest event that the webhook has taken, or is not to be told of. */
    public enum Told {
        @JsonProperty("nothing")
        NOTHING,
        @JsonProperty("start")
        START,
        @JsonProperty("end")
        END
    }

    /** Checks what JSON from a topic may lack. */
    public AlarmRecord {
        Stream.of(id, rule, sensor, gateway, metric, first, last, heard, told).forEach(Objects::requireNonNull);
    }

    /**
     * Reads a value of the topic.
     *
     * @throws IOException if a router did not write it
     * @throws NewerFormat if the router of a later release did
     */
    public static AlarmRecord read(byte[] value) throws IOException {
        NewerFormat.check(
                "an alarm", Json.read(value, JsonNode.class).path("version").asInt(), VERSION);
        return Json.read(value, AlarmRecord.class);
    }

    @JsonIgnore
    public boolean isActive() {
        return end == null;
    }
}
