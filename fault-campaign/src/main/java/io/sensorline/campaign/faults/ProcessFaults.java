package io.sensorline.campaign.faults;

import io.sensorline.campaign.rig.Machine;
import io.sensorline.campaign.rig.Role;
import io.sensorline.campaign.rig.Service;
import io.sensorline.campaign.rig.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Kills, freezes and stops. These need no root. */
final class ProcessFaults {
    /** Past the router's transaction timeout of 15 s, and the second that a broker takes to notice. */
    private static final int PAST_TRANSACTION_SECONDS = 17;

    private ProcessFaults() {}

    static List<Fault> all() {
        return List.of(
                fault("kill-gateway", 8, stage -> crash(stage, Role.GATEWAY)),
                fault("kill-router", 1, stage -> lose(stage, stage.any(Role.ROUTER))),
                fault("kill-router-in-transaction", 1, stage -> lose(stage, frozenInTransaction(stage))),
                fault("kill-metadata", 4, stage -> crash(stage, Role.METADATA)),
                fault("kill-archive", 7, stage -> crash(stage, Role.ARCHIVE)),
                fault("kill-broker", 1, stage -> lose(stage, stage.any(Role.BROKER))),
                fault(
                        "kill-controller",
                        1,
                        stage -> lose(stage, stage.activeController().service(Role.BROKER))),
                fault("kill-two-brokers", 1, ProcessFaults::loseTwoBrokers),
                fault("kill-node", 1, ProcessFaults::loseNode),
                fault("wipe-broker", 1, ProcessFaults::wipeBroker),
                fault("freeze-gateway", 4, stage -> freeze(stage, Role.GATEWAY)),
                fault("freeze-router", 4, stage -> freeze(stage, Role.ROUTER)),
                fault("freeze-router-past-timeout", 1, ProcessFaults::freezePastTimeout),
                fault("freeze-metadata", 3, stage -> freeze(stage, Role.METADATA)),
                fault("freeze-archive", 3, stage -> freeze(stage, Role.ARCHIVE)),
                fault("freeze-broker", 3, stage -> freeze(stage, Role.BROKER)),
                fault("remove-and-add-router", 1, ProcessFaults::removeAndAddRouter));
    }

    private static Fault fault(String name, int share, Consumer<Stage> act) {
        return new Fault(name, Fault.Kind.PROCESS, share, act);
    }

    private static Service victim(Stage stage, Role role) {
        Service service = stage.any(role);
        if (role == Role.GATEWAY) {
            stage.silence(service.machine());
        }
        return service;
    }

    private static void crash(Stage stage, Role role) {
        Service service = victim(stage, role);
        service.kill();
        service.start();
    }

    private static void lose(Stage stage, Service service) {
        service.kill();
        stage.holdUntilUrgentFlows();
        service.start();
    }

    private static void loseTwoBrokers(Stage stage) {
        List<Service> brokers = stage.pick(2, stage.site().services(Role.BROKER));
        brokers.forEach(Service::kill);
        stage.hold(1, 3);
        brokers.forEach(Service::start);
    }

    private static void loseNode(Stage stage) {
        Machine node = stage.silence(stage.anyNode());
        node.killAll();
        stage.holdUntilUrgentFlows();
        node.startAll();
    }

    private static void wipeBroker(Stage stage) {
        Service broker = stage.any(Role.BROKER);
        broker.kill();
        broker.machine().eraseBroker();
        broker.start();
    }

    private static void freeze(Stage stage, Role role) {
        Service service = victim(stage, role);
        service.freeze();
        stage.hold(0.5, role == Role.BROKER ? 4 : 2.5);
        service.thaw();
    }

    private static void freezePastTimeout(Stage stage) {
        Service router = frozenInTransaction(stage);
        stage.hold(PAST_TRANSACTION_SECONDS, PAST_TRANSACTION_SECONDS);
        router.thaw();
    }

    private static void removeAndAddRouter(Stage stage) {
        Service router = stage.any(Role.ROUTER);
        router.stop();
        stage.holdUntilAllFlows();
        router.start();
    }

    /** Freezes a router as its transaction opens, until the brokers say that it is still open afterwards. */
    private static Service frozenInTransaction(Stage stage) {
        List<Service> routers = stage.pick(2, stage.site().services(Role.ROUTER));
        return Wait.forValue("a router inside a transaction", () -> {
            for (Service router : routers) {
                if (!opensTransaction(stage, router)) {
                    continue;
                }
                router.freeze();
                // A commit that is already on its way still lands.
                Wait.sleep(Duration.ofMillis(100));
                if (stage.brokers().isInTransaction(router)) {
                    return Optional.of(router);
                }
                router.thaw();
            }
            return Optional.empty();
        });
    }

    /** Asks for a second, without a pause: a transaction is open for only some milliseconds. */
    private static boolean opensTransaction(Stage stage, Service router) {
        long started = System.nanoTime();
        while (Wait.since(started).toSeconds() < 1) {
            if (stage.brokers().isInTransaction(router)) {
                return true;
            }
        }
        return false;
    }
}
