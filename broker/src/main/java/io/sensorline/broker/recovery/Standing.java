package io.sensorline.broker.recovery;

import java.util.List;
import java.util.Optional;
import java.util.Set;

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

    /** Why blank node {@code id} must wait, given the standings of those of its peers that answered. */
    static Optional<String> objection(int id, int peers, List<Standing> answers) {
        if (answers.size() < peers) {
            return Optional.of("every other broker to start");
        }
        if (answers.stream().allMatch(peer -> peer.logEnd == 0)) {
            return Optional.empty();
        }
        Standing any = answers.get(0);
        if (any.leader == NO_LEADER
                || any.leader == id
                || any.applied != any.logEnd
                || !answers.stream().allMatch(any::equals)) {
            return Optional.of("the other brokers to form a quorum by themselves");
        }
        if (!any.spare.contains(id)) {
            return Optional.of("every partition to have a leader among the other brokers");
        }
        return Optional.empty();
    }
}
