package io.sensorline.broker.trim;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Group;
import io.sensorline.core.topics.Topic;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrimRuleTest {
    private static final Duration KEEP = Duration.ofDays(20);
    private static final long END = 100;

    /** The log has had one record a day. */
    @ParameterizedTest
    @CsvSource({
        "READINGS, false, 80",
        "READINGS, true, 100",
        "PRIORITY, false, 80",
        "PRIORITY, true, 99",
        "REJECTED, false, 80",
        "REJECTED, true, 80"
    })
    void aShortDiskShortensTheStayOfAllButRejects(Topic topic, boolean diskIsShort, long expected) {
        assertThat(new TrimRule(topic, KEEP, diskIsShort).oldEnough(END, age -> END - age.toDays()))
                .isEqualTo(expected);
    }

    @Test
    void theSlowestGroupDecides() {
        assertThat(read(Topic.EXPRESS, Map.of(Group.FAST_LOOP, 100L, Group.MAIN_LOOP, 40L)))
                .isEqualTo(40);
    }

    @Test
    void aGroupWithoutACommitHasReadNothing() {
        assertThat(read(Topic.EXPRESS, Map.of(Group.FAST_LOOP, 100L))).isZero();
    }

    @Test
    void aCommitBeyondTheLogCountsForNothing() {
        assertThat(read(Topic.READINGS, Map.of(Group.ARCHIVE_SINK, END + 1))).isZero();
    }

    @Test
    void aTopicWithoutAGroupWaitsForNobody() {
        assertThat(read(Topic.PRIORITY, Map.of())).isEqualTo(END);
    }

    private static long read(Topic topic, Map<Group, Long> committed) {
        return new TrimRule(topic, KEEP, true).read(END, committed);
    }
}
