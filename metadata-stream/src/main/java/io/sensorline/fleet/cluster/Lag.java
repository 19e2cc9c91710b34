package io.sensorline.fleet.cluster;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** Follows one group. It compares offsets with those of a while ago, and so needs no clock but a monotonic one. */
final class Lag {
    private static final int MOST_SAMPLES = 256;

    private record Sample(long time, Map<TopicPartition, Long> ends) {}

    private final Group group;
    private final long gatherMillis;
    private final Rate rate = new Rate();
    private final List<Sample> unreached = new ArrayList<>();
    private Map<TopicPartition, Long> lastPositions = Map.of();
    private long movedAt;
    private boolean hasCaughtUp;

    /** The group lets records gather for so long on purpose, which is no lag. */
    Lag(Group group, Duration gathering) {
        this.group = group;
        gatherMillis = gathering.toMillis();
    }

    Stage sample(long now, Map<TopicPartition, Long> ends, Map<TopicPartition, Long> positions, boolean running) {
        if (unreached.isEmpty() || !positions.equals(lastPositions)) {
            movedAt = now;
        }
        lastPositions = positions;
        if (unreached.size() == MOST_SAMPLES) {
            // Every other one goes, so that days of lag take no more memory than minutes.
            for (int i = MOST_SAMPLES - 1; i > 0; i -= 2) {
                unreached.remove(i);
            }
        }
        // Ends that are past the present ones were those of a topic that has been made anew.
        unreached.removeIf(sample -> behind(sample.ends(), ends) > 0);
        unreached.add(new Sample(now, ends));
        hasCaughtUp |= unreached.removeIf(sample -> behind(sample.ends(), positions) == 0);
        long passed = positions.values().stream().mapToLong(Long::longValue).sum();
        return new Stage(
                Stage.nameOf(group),
                running,
                rate.perSecond(now, passed),
                behind(ends, positions),
                unreached.isEmpty() ? 0 : overdue(unreached.getFirst().time(), now) / 1000,
                unreached.isEmpty() ? 0 : overdue(movedAt, now) / 1000);
    }

    /** Whether it has read all that its topics held so long ago. */
    boolean isWithin(long millis, long now) {
        return hasCaughtUp
                && (unreached.isEmpty() || overdue(unreached.getFirst().time(), now) <= millis);
    }

    private long overdue(long since, long now) {
        return Math.max(0, now - since - gatherMillis);
    }

    private long behind(Map<TopicPartition, Long> ends, Map<TopicPartition, Long> positions) {
        // What the router writes ends in a transaction's marker, which takes an offset and is never read.
        int marker = group.topics().contains(Topic.EXPRESS) ? 0 : 1;
        long lag = 0;
        for (Map.Entry<TopicPartition, Long> end : ends.entrySet()) {
            if (group.topics().stream()
                    .anyMatch(topic -> topic.topicName().equals(end.getKey().topic()))) {
                lag += Math.max(0, end.getValue() - positions.getOrDefault(end.getKey(), 0L) - marker);
            }
        }
        return lag;
    }
}
