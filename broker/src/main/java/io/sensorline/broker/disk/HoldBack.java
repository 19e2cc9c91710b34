package io.sensorline.broker.disk;

import io.sensorline.broker.rights.RoleAuthorizer;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.common.errors.KafkaStorageException;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.server.authorizer.Action;
import org.apache.kafka.server.authorizer.AuthorizableRequestContext;
import org.apache.kafka.server.authorizer.AuthorizationResult;

/**
 * Refuses writes while the disks are full, and otherwise goes by each role's rights. Commits, transaction markers and
 * replication are not produce requests, and go on.
 *
 * <p>It throws where it could deny, because producers retry a storage error, in order, and give up on a denial. No topic
 * setting has that effect: {@code min.insync.replicas} is capped at the number of replicas, and a small
 * {@code max.message.bytes} fails the batch for good.
 */
public final class HoldBack extends RoleAuthorizer {
    /** Static, because Kafka makes the instances, and takes requests before anyone can reach them. */
    private static volatile Supplier<Pressure> pressure = () -> Pressure.NONE;

    public static void follow(Supplier<Pressure> source) {
        pressure = source;
    }

    @Override
    public List<AuthorizationResult> authorize(AuthorizableRequestContext request, List<Action> actions) {
        if (request.requestType() == ApiKeys.PRODUCE.id) {
            Pressure now = pressure.get();
            for (Action action : actions) {
                var resource = action.resourcePattern();
                if (resource.resourceType() == ResourceType.TOPIC && now.refuses(resource.name())) {
                    throw new KafkaStorageException("A broker's disk is full: " + now.effect());
                }
            }
        }
        return super.authorize(request, actions);
    }
}
