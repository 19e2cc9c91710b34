package io.sensorline.core.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;

/** A zone's offset on the days when it does not change, which spares nearly every reading a look at the rules. */
final class ZoneDays {
    static final int CHANGES = Integer.MIN_VALUE;
    static final int DAY_SECONDS = 86_400;

    private final ZoneRules rules;
    private long day = Long.MIN_VALUE;
    private int offset;

    ZoneDays(ZoneId zone) {
        rules = zone.getRules();
    }

    ZoneRules rules() {
        return rules;
    }

    /** The offset in seconds, or {@link #CHANGES} near a change. The margin lets the time be local or UTC. */
    int steadyOffset(long second) {
        long wanted = Math.floorDiv(second, DAY_SECONDS);
        if (wanted != day) {
            Instant before = Instant.ofEpochSecond((wanted - 2) * DAY_SECONDS);
            ZoneOffsetTransition next = rules.nextTransition(before);
            boolean steady = next == null || next.toEpochSecond() > (wanted + 3) * DAY_SECONDS;
            offset = steady ? rules.getOffset(before).getTotalSeconds() : CHANGES;
            day = wanted;
        }
        return offset;
    }
}
