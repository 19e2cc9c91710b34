package io.sensorline.fleet.questions;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.fleet.state.State;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a gateway stands.
 *
 * @param skewSeconds its clock less the brokers', if that is known
 */
public record GatewayStatus(
        String gateway,
        State state,
        long quietSeconds,
        Instant lastSeen,
        String deviceType,
        String firmware,
        int sensors,
        boolean spoolFilling,
        @Nullable Double skewSeconds,
        @Nullable Heartbeat heartbeat) {}
