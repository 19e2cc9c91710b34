package io.sensorline.broker.node;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import kafka.server.BrokerServer;
import kafka.server.SharedServer;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.coordinator.group.GroupCoordinator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the group coordinator from resigning a partition of the offsets topic until it has loaded it.
 *
 * <p>If Kafka's is elected again while the load that it gave up still runs, it takes the end of that load for the end of
 * the new one. It then serves groups from half a state: dead members do not expire, and committed offsets cannot be
 * fetched. Leaders change that fast when all nodes start together. WholeLoadsTest shows the fault.
 */
final class WholeLoads implements InvocationHandler {
    private static final Logger LOG = LoggerFactory.getLogger(WholeLoads.class);
    private static final long PAUSE_MILLIS = 10;

    private final GroupCoordinator coordinator;

    private WholeLoads(GroupCoordinator coordinator) {
        this.coordinator = coordinator;
    }

    static BrokerServer broker(SharedServer shared) {
        return new BrokerServer(shared) {
            // The setter of a Scala variable, which is the only way in between its making and its first use.
            @Override
            public void groupCoordinator_$eq(GroupCoordinator made) {
                super.groupCoordinator_$eq(around(made));
            }

            @Override
            public String loggerName() {
                return BrokerServer.class.getName();
            }
        };
    }

    static GroupCoordinator around(GroupCoordinator coordinator) {
        return (GroupCoordinator) Proxy.newProxyInstance(
                GroupCoordinator.class.getClassLoader(),
                new Class<?>[] {GroupCoordinator.class},
                new WholeLoads(coordinator));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("onResignation")) {
            awaitLoad((int) arguments[0]);
        }
        try {
            return method.invoke(coordinator, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    /** It holds the thread that applies metadata, so that the next election waits too. A load reads only the local log. */
    private void awaitLoad(int partition) throws InterruptedException {
        if (isLoading(partition)) {
            LOG.info("The group coordinator resigns partition {} once it has loaded it", partition);
            while (isLoading(partition)) {
                Thread.sleep(PAUSE_MILLIS);
            }
        }
    }

    @SuppressWarnings("NullAway") // Describing a group needs no request.
    private boolean isLoading(int partition) {
        // A group's partition is the hash of its name, and that of one character is the character.
        String group = String.valueOf((char) partition);
        return coordinator
                        .consumerGroupDescribe(null, List.of(group))
                        .join()
                        .getFirst()
                        .errorCode()
                == Errors.COORDINATOR_LOAD_IN_PROGRESS.code();
    }
}
