package io.sensorline.campaign.watch;

import static java.util.Objects.requireNonNull;

import io.sensorline.campaign.judge.Judge;
import io.sensorline.campaign.load.Load;
import io.sensorline.campaign.load.Progress;
import io.sensorline.campaign.load.Source;
import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import java.util.Collection;
import java.util.Map;

/** Waits for signs that the pipeline works. Each sign is about lines offered after the wait began. */
public record Flow(
        Site site, Load load, Judge judge, Pulse pulse, Brokers brokers, Endpoints endpoints, Archive archive) {
    /** Returns when every sensor of these gateways' trickles has a new reading on the priority topic. */
    public void awaitUrgent(Collection<String> gateways) {
        awaitUrgent(gateways, load.progress());
    }

    /** Returns when these gateways have new readings on both the priority topic and the readings topic. */
    public void awaitReadings(Collection<String> gateways) {
        Map<Source, Progress> before = load.progress();
        awaitUrgent(gateways, before);
        before.forEach((source, progress) -> {
            if (gateways.contains(source.gateway())) {
                Wait.until("readings from " + source.name(), () -> judge.newest(source) >= progress.offered());
            }
        });
    }

    /** Returns when every program is ready, every replica is in sync, and readings reach every place. */
    public void awaitWhole() {
        long archived = archive.bytes();
        long counted = judge.linesInMetadata();
        awaitReadings(site.nodes().stream().map(Machine::name).toList());
        site.services().forEach(service -> Wait.until(service + " to be ready", () -> endpoints.isReady(service)));
        Wait.until("all replicas to be in sync", brokers::areInSync);
        Wait.until("the archive to grow", () -> archive.bytes() > archived);
        Wait.until("the fleet's counts to rise", () -> endpoints.linesInFleet() > counted);
    }

    private void awaitUrgent(Collection<String> gateways, Map<Source, Progress> before) {
        for (String gateway : gateways) {
            int next = requireNonNull(before.get(new Source(gateway, Source.Way.TRICKLE)))
                    .offered();
            Wait.until("urgent readings from " + gateway, () -> pulse.hasReached(gateway, next));
        }
    }
}
