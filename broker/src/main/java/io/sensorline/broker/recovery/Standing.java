package io.sensorline.broker.recovery;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * What a node knows of the controller quorum, as told to a blank node that wants to join.
 *
 * @param epoch the quorum's epoch
 * @param leader the active controller, or {@link #NO_LEADER}
 * @param logEnd the end of the node's metadata log
 * @param applied how much of that log is committed and applied
 * @param spare the brokers that are fenced while every partition has a leader
 */
record Standing(int epoch, int leader, long logEnd, long applied, Set<Integer> spare) {
    static final int NO_LEADER = -1;
    static final Standing BLANK = new Standing(0, NO_LEADER, 0, 0, Set.of());

    /** Why blank node {@code id}, of both roles, must wait, given the standings of those of its peers that answered. */
    static Optional<String> objection(int id, int peers, List<Standing> answers) {
        if (answers.size() < peers) {
            return Optional.of("every other broker to start");
        }
        if (areBlank(answers)) {
            return Optional.empty();
        }
        if (agreed(id, answers, peers).isEmpty()) {
            return Optional.of("the other brokers to form a quorum by themselves");
        }
        return answers.getFirst().objectionTo(id);
    }

    /** Blank controllers may found a cluster only for blank brokers, which would otherwise lose their partitions. */
    static Optional<String> objectionToController(
            int id, int peers, List<Standing> answers, BooleanSupplier allBrokersAreBlank) {
        if (answers.size() < peers) {
            return Optional.of("every other controller to start");
        }
        if (areBlank(answers)) {
            return allBrokersAreBlank.getAsBoolean()
                    ? Optional.empty()
                    : Optional.of("every broker to start, and to be blank too");
        }
        return agreed(id, answers, peers).isPresent()
                ? Optional.empty()
                : Optional.of("the other controllers to form a quorum by themselves");
    }

    /** What a majority of the controllers agree on is current, since any later commit would have reached one of them. */
    static Optional<String> objectionToBroker(int id, int controllers, List<Standing> answers) {
        Optional<Standing> current = agreed(id, answers, controllers / 2 + 1);
        return current.isEmpty()
                ? Optional.of("the controllers to form a quorum")
                : current.get().objectionTo(id);
    }

    private static boolean areBlank(List<Standing> answers) {
        return answers.stream().allMatch(peer -> peer.logEnd == 0);
    }

    /** The standing that so many share, with all of its log applied, under a leader other than the asker. */
    private static Optional<Standing> agreed(int id, List<Standing> answers, int count) {
        return answers.stream()
                .filter(one -> one.leader != NO_LEADER && one.leader != id && one.applied == one.logEnd)
                .filter(one -> Collections.frequency(answers, one) >= count)
                .findFirst();
    }

    private Optional<String> objectionTo(int broker) {
        return spare.contains(broker)
                ? Optional.empty()
                : Optional.of("every partition to have a leader among the other brokers");
    }
}
