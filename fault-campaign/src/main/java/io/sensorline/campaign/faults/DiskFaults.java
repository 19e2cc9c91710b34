package io.sensorline.campaign.faults;

import io.sensorline.campaign.rig.Machine;
import java.util.List;
import java.util.function.Consumer;

/** Full disks. On a node, the spool, the followed file and the broker share one. */
final class DiskFaults {
    /** Less than the brokers' reserve of 512 MB, and more than half of it: they hold the gateways back. */
    private static final long BELOW_RESERVE = 400L << 20;

    private DiskFaults() {}

    static List<Fault> all() {
        return List.of(
                fault("broker-disk-short", stage -> fill(stage, stage.anyNode(), BELOW_RESERVE)),
                fault("node-disk-full", stage -> fill(stage, stage.silence(stage.anyNode()), 0)),
                fault("archive-disk-full", stage -> fill(stage, stage.site().pc(), 0)));
    }

    private static Fault fault(String name, Consumer<Stage> act) {
        return new Fault(name, Fault.Kind.DISK, 1, act);
    }

    private static void fill(Stage stage, Machine machine, long leftBytes) {
        machine.disk().fill(leftBytes);
        stage.hold(3, 5);
        machine.disk().free();
    }
}
