package io.sensorline.core.records;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.TimeWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of the priority topic: one urgent reading.
 *
 * @param id the same each time that this reading is sent, and no other reading's
 * @param rule the first of {@code rules}
 * @param timeUnverified true if the gateway did not know the time, so that {@code time} is a broker's; else absent
 */
public record PriorityRecord(
        int version,
        String id,
        String rule,
        List<String> rules,
        String sensor,
        String gateway,
        String time,
        String metric,
        @JsonRawValue String value,
        @Nullable Boolean timeUnverified) {
    /** Stands for a rule when none holds, and the sender declared the reading urgent. */
    public static final String DECLARED = "priority";

    /** The offset is where the reading's line starts in its batch. */
    public static PriorityRecord of(Envelope batch, int offset, Reading reading, List<String> rules) {
        return new PriorityRecord(
                Json.RECORD_VERSION,
                batch.id().text() + "-" + offset,
                rules.getFirst(),
                rules,
                reading.sensor(),
                batch.device().gateway(),
                TimeWriter.iso(reading.time()),
                reading.metric(),
                reading.value(),
                batch.context().timing() == null ? null : true);
    }
}
