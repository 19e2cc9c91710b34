package io.sensorline.fleet.state;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.MetadataRecord;
import org.jspecify.annotations.Nullable;

/**
 * What a gateway's heartbeats add up to.
 *
 * @param listened see {@link Gateway#listened}
 * @param arrival of the latest one's batch, by the gateway's clock
 * @param offset the latest one's time, less the brokers' when they got it
 * @param skew the last offset that two in a row agreed on, which two that waited in the spool do not
 * @param filling whether the spool has passed a half, and not since fallen to two fifths
 */
public record Beats(
        long listened,
        @Nullable Long arrival,
        @Nullable Long offset,
        @Nullable Long skew,
        boolean filling) {
    static final Beats NONE = new Beats(0, null, null, null, false);

    Beats after(Heartbeat heartbeat, MetadataRecord batch) {
        long interval = heartbeat.intervalSeconds() * 1000;
        long arrived = batch.arrival().toEpochMilli();
        // An absence or a jump of the clock counts for little, and a backlog that holds up newer readings for nothing.
        long passed = arrival == null ? 0 : Math.max(0, Math.min(arrived - arrival, interval * 3 / 2));
        long ahead = heartbeat.clock().toEpochMilli() - batch.received().toEpochMilli();
        return new Beats(
                listened + passed,
                arrived,
                ahead,
                offset != null && Math.abs(ahead - offset) < interval / 4 ? Long.valueOf(ahead) : skew,
                heartbeat.spoolBytes() > heartbeat.spoolLimit() * (filling ? 0.4 : 0.5));
    }

    Beats plus(long millis) {
        return new Beats(listened + millis, arrival, offset, skew, filling);
    }
}
