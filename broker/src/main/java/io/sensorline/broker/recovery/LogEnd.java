package io.sensorline.broker.recovery;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How far one replica of a leaderless partition goes.
 *
 * @param partition as Kafka prints it
 * @param leaderEpoch the partition's epoch as the broker knew it when it looked; under another, the log may differ
 * @param lastEpoch the epoch of the last record, or {@link #NO_EPOCH} if the log is empty
 * @param offset the end of the log
 */
record LogEnd(String partition, int leaderEpoch, int lastEpoch, long offset) {
    static final int NO_EPOCH = -1;

    /**
     * The replica that holds every acknowledged record, if the ends of intact replicas settle that. Such a record is on
     * a majority of the replicas, so any majority includes one that has it, and the most complete of those has them all.
     */
    static Optional<Integer> mostComplete(List<Integer> replicas, Map<Integer, LogEnd> ends) {
        List<Map.Entry<Integer, LogEnd>> known = replicas.stream()
                .flatMap(id -> Optional.ofNullable(ends.get(id)).map(end -> Map.entry(id, end)).stream())
                .toList();
        if (known.size() <= replicas.size() / 2) {
            return Optional.empty();
        }
        return known.stream()
                .reduce((best, next) -> next.getValue().isBeyond(best.getValue()) ? next : best)
                .map(Map.Entry::getKey);
    }

    @Override
    public String toString() {
        return "epoch " + lastEpoch + " offset " + offset;
    }

    /** An empty log may end far from zero: all before was committed and then trimmed. Only its offset can be compared. */
    private boolean isBeyond(LogEnd other) {
        boolean epochsDecide = lastEpoch != other.lastEpoch && lastEpoch != NO_EPOCH && other.lastEpoch != NO_EPOCH;
        return epochsDecide ? lastEpoch > other.lastEpoch : offset > other.offset;
    }
}
