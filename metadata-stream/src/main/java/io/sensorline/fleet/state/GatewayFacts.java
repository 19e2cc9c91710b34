package io.sensorline.fleet.state;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A gateway, seen by the brokers' clock, and its totals. */
public record GatewayFacts(
        String gateway,
        String deviceType,
        String firmware,
        Instant firstSeen,
        Instant lastSeen,
        long batches,
        long parsed,
        long rejected,
        @Nullable Heartbeat heartbeat) {

    static GatewayFacts none(String gateway) {
        return new GatewayFacts(gateway, "", "", Instant.MAX, Instant.MIN, 0, 0, 0, null);
    }

    GatewayFacts after(MetadataRecord batch, @Nullable Heartbeat newer) {
        boolean newest = !batch.received().isBefore(lastSeen);
        boolean counted = Fleet.isCounted(batch);
        return new GatewayFacts(
                gateway,
                newest ? batch.deviceType() : deviceType,
                newest ? batch.firmware() : firmware,
                batch.received().isBefore(firstSeen) ? batch.received() : firstSeen,
                newest ? batch.received() : lastSeen,
                batches + (counted ? 1 : 0),
                parsed + (counted ? batch.parsed() : 0),
                rejected + (counted ? batch.rejected() : 0),
                newer == null ? heartbeat : newer);
    }
}
