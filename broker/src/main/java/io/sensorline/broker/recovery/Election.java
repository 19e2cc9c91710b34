package io.sensorline.broker.recovery;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.message.AlterPartitionReassignmentsRequestData;
import org.apache.kafka.common.message.AlterPartitionReassignmentsRequestData.ReassignablePartition;
import org.apache.kafka.common.message.AlterPartitionReassignmentsRequestData.ReassignableTopic;
import org.apache.kafka.common.message.ElectLeadersRequestData;
import org.apache.kafka.common.message.ElectLeadersRequestData.TopicPartitions;
import org.apache.kafka.common.message.RequestHeaderData;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.security.auth.KafkaPrincipal;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.controller.Controller;
import org.apache.kafka.controller.ControllerRequestContext;

/**
 * The two requests of a chosen election, made straight to the controller in this process. An admin client's request
 * could be delayed or retried until the choice no longer held; these take effect at once or never.
 */
record Election(Controller controller, TopicPartition partition) {
    private static final int QUEUE_MILLIS = 500;
    private static final int COMMIT_SECONDS = 10;

    /** Puts the same replicas in another order. No data moves. */
    void order(List<Integer> replicas) throws ExecutionException, InterruptedException, TimeoutException {
        var request = new AlterPartitionReassignmentsRequestData();
        request.topics()
                .add(new ReassignableTopic()
                        .setName(partition.topic())
                        .setPartitions(List.of(new ReassignablePartition()
                                .setPartitionIndex(partition.partition())
                                .setReplicas(replicas))));
        var response =
                controller.alterPartitionReassignments(context(), request).get(COMMIT_SECONDS, TimeUnit.SECONDS);
        Errors.forCode(response.errorCode()).maybeThrow();
        Errors.forCode(response.responses().getFirst().partitions().getFirst().errorCode())
                .maybeThrow();
    }

    /** Returns false if the partition has found a leader in the meantime. */
    boolean hold() throws ExecutionException, InterruptedException, TimeoutException {
        var request = new ElectLeadersRequestData().setElectionType(ElectionType.UNCLEAN.value);
        request.topicPartitions()
                .add(new TopicPartitions().setTopic(partition.topic()).setPartitions(List.of(partition.partition())));
        var response = controller.electLeaders(context(), request).get(COMMIT_SECONDS, TimeUnit.SECONDS);
        Errors.forCode(response.errorCode()).maybeThrow();
        Errors outcome = Errors.forCode(response.replicaElectionResults()
                .getFirst()
                .partitionResult()
                .getFirst()
                .errorCode());
        if (outcome == Errors.ELECTION_NOT_NEEDED) {
            return false;
        }
        outcome.maybeThrow();
        return true;
    }

    private static ControllerRequestContext context() {
        return new ControllerRequestContext(
                new RequestHeaderData(),
                KafkaPrincipal.ANONYMOUS,
                ControllerRequestContext.requestTimeoutMsToDeadlineNs(Time.SYSTEM, QUEUE_MILLIS));
    }
}
