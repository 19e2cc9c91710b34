package io.sensorline.campaign.faults;

import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import io.sensorline.campaign.watch.Brokers;
import io.sensorline.campaign.watch.Flow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** What one fault works with. It notes what the fault chose, and which gateways it silenced. */
public final class Stage {
    private final Flow flow;
    private final Random dice;
    private final Consumer<String> log;
    private final Set<Machine> silenced = new HashSet<>();

    public Stage(Flow flow, Random dice, Consumer<String> log) {
        this.flow = flow;
        this.dice = dice;
        this.log = log;
    }

    /** The gateways whose pauses count: those that the fault left running and connected, or all if it left none. */
    public List<String> witnesses() {
        List<Machine> nodes = site().nodes();
        return nodes.stream()
                .filter(node -> !silenced.contains(node) || silenced.containsAll(nodes))
                .map(Machine::name)
                .toList();
    }

    Site site() {
        return flow.site();
    }

    Brokers brokers() {
        return flow.brokers();
    }

    <T> List<T> pick(int count, List<T> choices) {
        List<T> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, dice);
        return noted(shuffled.subList(0, count));
    }

    Machine anyNode() {
        return pick(1, site().nodes()).getFirst();
    }

    Service any(Role role) {
        return pick(1, site().services(role)).getFirst();
    }

    Machine activeController() {
        return noted(brokers().activeController());
    }

    /** Notes that this machine's gateway cannot deliver while the fault lasts. */
    Machine silence(Machine machine) {
        silenced.add(machine);
        return machine;
    }

    /** Lets the fault last for a time within these bounds. */
    void hold(double leastSeconds, double mostSeconds) {
        double seconds = leastSeconds + dice.nextDouble() * (mostSeconds - leastSeconds);
        Wait.sleep(Duration.ofMillis((long) (seconds * 1000)));
    }

    /** Lets the fault last until urgent readings have found a way round it. */
    void holdUntilUrgentFlows() {
        flow.awaitUrgent(witnesses());
        log.accept("  urgent readings flow");
    }

    /** Lets the fault last until all readings have found a way round it. */
    void holdUntilAllFlows() {
        flow.awaitReadings(witnesses());
        log.accept("  all readings flow");
    }

    private <T> T noted(T target) {
        log.accept("  on " + target);
        return target;
    }
}
