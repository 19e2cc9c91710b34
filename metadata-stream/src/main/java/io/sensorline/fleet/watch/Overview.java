package io.sensorline.fleet.watch;

import io.sensorline.fleet.cluster.Recent;
import io.sensorline.fleet.cluster.Replicas;
import io.sensorline.fleet.cluster.Stage;
import io.sensorline.fleet.questions.Census;
import io.sensorline.fleet.questions.GatewayStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to say whether all is well.
 *
 * @param time by this service's clock
 * @param problems the first few of each kind, the worst kinds first
 * @param problemCounts how many there are of each kind
 * @param alarms the newest of {@code alarmCount}
 * @param gateways the worst of {@code gatewayCount}
 * @param replicas absent until the brokers have been asked
 */
public record Overview(
        Instant time,
        String zone,
        List<Problem> problems,
        Map<Problem.Kind, Integer> problemCounts,
        List<Recent.Alarm> alarms,
        int alarmCount,
        Census sensors,
        List<GatewayStatus> gateways,
        int gatewayCount,
        @Nullable Replicas replicas,
        double linesPerSecond,
        List<Stage> stages) {}
