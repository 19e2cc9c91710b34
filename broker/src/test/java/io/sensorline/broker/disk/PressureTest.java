package io.sensorline.broker.disk;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.topics.Topic;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PressureTest {
    @ParameterizedTest
    @CsvSource({"200, NONE", "199, SHORT", "100, SHORT", "99, FULL", "50, FULL", "49, CRITICAL", "0, CRITICAL"})
    void levelsFollowTheReserve(long room, Pressure expected) {
        assertThat(Pressure.of(room, 100)).isEqualTo(expected);
    }

    @Test
    void gatewaysAreHeldBackBeforeTheRouter() {
        assertThat(refused(Pressure.SHORT)).isEmpty();
        assertThat(refused(Pressure.FULL)).containsExactly(Topic.RAW, Topic.EXPRESS);
        assertThat(refused(Pressure.CRITICAL)).containsExactly(Topic.values());
    }

    private static Stream<Topic> refused(Pressure pressure) {
        return Stream.of(Topic.values()).filter(topic -> pressure.refuses(topic.topicName()));
    }
}
