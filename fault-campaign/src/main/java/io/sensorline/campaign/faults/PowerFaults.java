package io.sensorline.campaign.faults;

import io.sensorline.campaign.rig.Machine;
import java.util.List;
import java.util.function.Consumer;

/** Power cuts: the machine falls silent, and loses all that it had not synced. */
final class PowerFaults {
    private PowerFaults() {}

    static List<Fault> all() {
        return List.of(
                fault(
                        "power-pc",
                        4,
                        stage -> blackout(stage, List.of(stage.site().pc()))),
                fault("power-node", 1, stage -> loseNode(stage, stage.anyNode())),
                fault("power-controller", 1, stage -> loseNode(stage, stage.activeController())),
                fault(
                        "power-two-nodes",
                        1,
                        stage -> blackout(stage, stage.pick(2, stage.site().nodes()))),
                fault("power-all", 1, stage -> blackout(stage, stage.site().machines())),
                fault("power-all-one-away", 1, PowerFaults::oneStaysAway),
                fault("power-all-one-blank", 1, PowerFaults::oneReturnsBlank));
    }

    private static Fault fault(String name, int share, Consumer<Stage> act) {
        return new Fault(name, Fault.Kind.POWER, share, act);
    }

    private static void blackout(Stage stage, List<Machine> machines) {
        machines.forEach(stage::silence);
        Machine.cutPower(machines);
        stage.hold(0, 1);
        machines.forEach(Machine::powerOn);
    }

    private static void loseNode(Stage stage, Machine node) {
        Machine.cutPower(List.of(stage.silence(node)));
        stage.holdUntilUrgentFlows();
        node.powerOn();
    }

    private static void oneStaysAway(Stage stage) {
        Machine away = stage.silence(stage.anyNode());
        cutAllAndRestoreAllBut(stage, away);
        stage.holdUntilAllFlows();
        away.powerOn();
    }

    private static void oneReturnsBlank(Stage stage) {
        Machine blank = stage.silence(stage.anyNode());
        cutAllAndRestoreAllBut(stage, blank);
        blank.powerOnBlank();
    }

    private static void cutAllAndRestoreAllBut(Stage stage, Machine left) {
        List<Machine> all = stage.site().machines();
        Machine.cutPower(all);
        all.stream().filter(machine -> !machine.equals(left)).forEach(Machine::powerOn);
    }
}
