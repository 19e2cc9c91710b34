package io.sensorline.campaign.faults;

import io.sensorline.campaign.rig.Hub;
import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import java.util.List;
import java.util.function.BiConsumer;

/** Partitions, lost answers, and bad WiFi. */
final class NetworkFaults {
    /** Past the producers' delivery timeout of 30 s. */
    private static final int PAST_DELIVERY_SECONDS = 32;

    private static final int STALL_SECONDS = 6;
    private static final int STALLS = 3;

    private NetworkFaults() {}

    static List<Fault> all() {
        return List.of(
                fault("partition-node", 1, NetworkFaults::partitionNode),
                fault("partition-past-timeout", 1, NetworkFaults::partitionPastTimeout),
                fault("partition-two-nodes", 1, NetworkFaults::separateTwoNodes),
                fault("partition-pc", 2, NetworkFaults::partitionPc),
                fault("drop-acks", 1, NetworkFaults::dropAcks),
                fault("drop-acks-kill-gateway", 1, NetworkFaults::dropAcksAndKillGateway),
                fault("slow-link", 1, NetworkFaults::slowLink),
                fault("stalls", 1, NetworkFaults::stalls));
    }

    /** Each ends with the network mended. */
    private static Fault fault(String name, int share, BiConsumer<Stage, Hub> harm) {
        return new Fault(name, Fault.Kind.NETWORK, share, stage -> {
            harm.accept(stage, stage.site().hub());
            stage.site().hub().mend();
        });
    }

    private static void partitionNode(Stage stage, Hub hub) {
        cutOff(stage, hub, stage.anyNode());
        stage.holdUntilUrgentFlows();
    }

    private static void partitionPastTimeout(Stage stage, Hub hub) {
        cutOff(stage, hub, stage.anyNode());
        stage.hold(PAST_DELIVERY_SECONDS, PAST_DELIVERY_SECONDS);
    }

    private static void separateTwoNodes(Stage stage, Hub hub) {
        List<Machine> nodes = stage.pick(2, stage.site().nodes());
        hub.separate(stage.silence(nodes.get(0)), stage.silence(nodes.get(1)));
        stage.hold(2, 5);
    }

    private static void partitionPc(Stage stage, Hub hub) {
        hub.isolate(stage.site().pc());
        stage.hold(1, 3);
    }

    private static void dropAcks(Stage stage, Hub hub) {
        deafen(stage, hub);
        stage.hold(9, 10);
    }

    /** The new gateway cannot know that its batches have landed, and sends them again. */
    private static void dropAcksAndKillGateway(Stage stage, Hub hub) {
        Service gateway = deafen(stage, hub).service(Role.GATEWAY);
        stage.hold(1, 2);
        gateway.kill();
        gateway.start();
    }

    /** A node's requests reach the other brokers, and their answers are lost. The controllers still hear each other. */
    private static Machine deafen(Stage stage, Hub hub) {
        Machine node = stage.silence(stage.anyNode());
        stage.site().brokerPorts().forEach(port -> hub.dropAnswers(node, port));
        return node;
    }

    private static void slowLink(Stage stage, Hub hub) {
        hub.slowDown(stage.anyNode());
        stage.hold(12, 12);
    }

    /** On the active controller's node, where a stall does the most harm. */
    private static void stalls(Stage stage, Hub hub) {
        Machine node = stage.activeController();
        for (int stall = 0; stall < STALLS; stall++) {
            if (stall > 0) {
                hub.mend();
                stage.hold(1, 2);
            }
            cutOff(stage, hub, node);
            stage.hold(STALL_SECONDS, STALL_SECONDS);
        }
    }

    private static void cutOff(Stage stage, Hub hub, Machine node) {
        hub.isolate(stage.silence(node));
        hub.shun(node, stage.site().brokerPorts().get(node.number() - 1));
    }
}
