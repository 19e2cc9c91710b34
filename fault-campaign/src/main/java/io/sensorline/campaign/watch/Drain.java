package io.sensorline.campaign.watch;

import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Wait;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.common.TopicPartition;

/** Ends the load, and follows what is left through each stage, so that a late repeat is not missed. */
public record Drain(Flow flow, Outputs outputs) {
    /** With all lines in the archive, any more would be repeats. This is their time to show. */
    private static final Duration AFTERMATH = Duration.ofSeconds(2);

    public void await() {
        flow.load().finish();
        for (Service gateway : flow.site().services(Role.GATEWAY)) {
            Wait.until(gateway + " to empty its spool", () -> flow.endpoints().isDrained(gateway));
        }
        awaitOffsets("the routers to finish", flow.brokers().rawEnds(), flow.brokers()::routed);
        awaitOffsets(
                "the topics' last records",
                flow.brokers().ends(outputs.positions().keySet()),
                outputs::positions);
        Wait.until(
                "the fleet's last counts",
                () -> flow.endpoints().linesInFleet() >= flow.judge().linesInMetadata());
        Wait.until("the archive's last lines", () -> {
            flow.archive().read(flow.judge()::archived);
            return !flow.judge().archiveIsBehind();
        });
        Wait.sleep(AFTERMATH);
    }

    private static void awaitOffsets(
            String what, Map<TopicPartition, Long> ends, Supplier<Map<TopicPartition, Long>> reached) {
        Wait.until(what, () -> {
            Map<TopicPartition, Long> now = reached.get();
            return ends.entrySet().stream().allMatch(end -> now.getOrDefault(end.getKey(), 0L) >= end.getValue());
        });
    }
}
