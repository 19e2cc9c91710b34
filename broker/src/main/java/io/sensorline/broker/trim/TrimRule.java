package io.sensorline.broker.trim;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Which records of a partition may go: those that are both old enough and read. */
record TrimRule(Topic topic, Duration keep, boolean diskIsShort) {
    /** On a short disk, urgent readings stay for this share of {@code keep}. The readings topic has them too. */
    private static final int PRIORITY_SHARE = 20;

    List<Group> readers() {
        return Stream.of(Group.values())
                .filter(group -> group.topics().contains(topic))
                .toList();
    }

    /** The offset below which records are old enough, given the log's end and where it ended some time ago. */
    long oldEnough(long end, ToLongFunction<Duration> olderThan) {
        if (diskIsShort && !readers().isEmpty()) {
            return end;
        }
        Duration age = diskIsShort && topic == Topic.PRIORITY ? keep.dividedBy(PRIORITY_SHARE) : keep;
        return Math.min(end, olderThan.applyAsLong(age));
    }

    /** The offset below which all our groups have read. A commit beyond the log's end was made for some other log. */
    long read(long end, Map<Group, Long> committed) {
        return readers().stream()
                .mapToLong(group -> committed.getOrDefault(group, 0L))
                .map(offset -> offset > end ? 0 : offset)
                .min()
                .orElse(end);
    }
}
