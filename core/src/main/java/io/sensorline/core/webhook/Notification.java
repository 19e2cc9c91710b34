package io.sensorline.core.webhook;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The start or the end of an alarm. Its rule, sensor, gateway and metric are the same in both.
 *
 * @param alarm the alarm's id
 * @param rule a rule's name, or the kind of problem
 * @param summary one line for a person, which names its subject
 * @param endedAt set in an end
 */
@JsonPropertyOrder({"id", "event"})
public record Notification(
        String alarm,
        String rule,
        @Nullable String sensor,
        @Nullable String gateway,
        @Nullable String metric,
        @Nullable BigDecimal value,
        String summary,
        Instant startedAt,
        @Nullable Instant endedAt) {

    /** The same each time that this notification is sent, and no other's. */
    @JsonProperty
    public String id() {
        return alarm + "-" + event();
    }

    @JsonProperty
    public String event() {
        return starts() ? "start" : "end";
    }

    public boolean starts() {
        return endedAt == null;
    }
}
