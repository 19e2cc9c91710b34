package io.sensorline.broker.rights;

import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.resource.ResourceType;

/** The table of rights. Being fixed, it holds from a cluster's first request, and no lost metadata can open it. */
final class Rights {
    private static final String OUR_TOPICS = "sensorline.";

    /** How the names of our groups and transactional ids begin. */
    private static final String OURS = "sensorline-";

    private static final Set<String> RAW = names(Topic.RAW, Topic.EXPRESS);
    private static final Set<String> NOT_FOR_THE_FLEET = names(Topic.RAW, Topic.EXPRESS, Topic.READINGS, Topic.RESENDS);

    private Rights() {}

    static boolean allow(Role role, AclOperation operation, ResourceType type, String name) {
        if (role == Role.BROKER || role == Role.ADMIN) {
            // Only a node may replicate, register, or forward a request in another's name.
            return role == Role.BROKER || operation != AclOperation.CLUSTER_ACTION;
        }
        if (role == Role.METADATA_STREAM
                && (operation == AclOperation.DESCRIBE || operation == AclOperation.DESCRIBE_CONFIGS)) {
            return true;
        }
        return switch (type) {
            case TOPIC -> name.startsWith(OUR_TOPICS) && onTopic(role, operation, name);
            case GROUP -> onGroup(role, operation, name);
            case TRANSACTIONAL_ID -> role == Role.PRIORITY_ROUTER && name.startsWith(OURS);
            case CLUSTER ->
                operation == AclOperation.IDEMPOTENT_WRITE
                        && (role == Role.SENSOR_GATEWAY || role == Role.PRIORITY_ROUTER);
            default -> false;
        };
    }

    private static boolean onTopic(Role role, AclOperation operation, String name) {
        return switch (operation) {
            case DESCRIBE -> true;
            case WRITE -> role == (RAW.contains(name) ? Role.SENSOR_GATEWAY : Role.PRIORITY_ROUTER);
            case READ ->
                switch (role) {
                    case PRIORITY_ROUTER, READER -> true;
                    case METADATA_STREAM -> !NOT_FOR_THE_FLEET.contains(name);
                    case ARCHIVE_SINK -> name.equals(Topic.READINGS.topicName());
                    default -> false;
                };
            default -> false;
        };
    }

    /** To READ a group is to join it and to commit its offsets, and our groups' offsets say what may be trimmed. */
    private static boolean onGroup(Role role, AclOperation operation, String name) {
        return switch (operation) {
            case DESCRIBE -> role != Role.SENSOR_GATEWAY;
            case READ -> role == owner(name);
            case DELETE -> role == Role.READER && role == owner(name);
            default -> false;
        };
    }

    private static Role owner(String group) {
        if (group.startsWith(Group.METADATA_STREAM.id())) {
            return Role.METADATA_STREAM;
        }
        if (group.startsWith(Group.ARCHIVE_SINK.id())) {
            return Role.ARCHIVE_SINK;
        }
        return group.startsWith(OURS) ? Role.PRIORITY_ROUTER : Role.READER;
    }

    private static Set<String> names(Topic... topics) {
        return Stream.of(topics).map(Topic::topicName).collect(Collectors.toUnmodifiableSet());
    }
}
