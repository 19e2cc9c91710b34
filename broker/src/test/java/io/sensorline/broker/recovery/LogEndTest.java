package io.sensorline.broker.recovery;

import static io.sensorline.broker.recovery.LogEnd.NO_EPOCH;
import static io.sensorline.broker.recovery.LogEnd.mostComplete;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LogEndTest {
    private static final List<Integer> REPLICAS = List.of(3, 1, 2);

    @Test
    void theLongerLogOfOneEpochWins() {
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 10), 2, end(4, 11)))).contains(2);
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 11), 2, end(4, 10)))).contains(1);
    }

    @Test
    void aLaterEpochBeatsTheLongerTailOfADeposedLeader() {
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 99), 2, end(5, 11)))).contains(2);
        assertThat(mostComplete(REPLICAS, Map.of(1, end(5, 11), 2, end(4, 99)))).contains(1);
    }

    @Test
    void aLogTrimmedToNothingIsComparedByItsOffset() {
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 50), 2, end(NO_EPOCH, 100))))
                .contains(2);
        assertThat(mostComplete(REPLICAS, Map.of(1, end(NO_EPOCH, 100), 2, end(4, 50))))
                .contains(1);
        assertThat(mostComplete(REPLICAS, Map.of(1, end(NO_EPOCH, 100), 2, end(4, 101))))
                .contains(2);
    }

    @Test
    void aTieKeepsKafkasPreference() {
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 10), 3, end(4, 10)))).contains(3);
    }

    @Test
    void oneReplicaOfThreeSettlesNothing() {
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 10)))).isEmpty();
        assertThat(mostComplete(REPLICAS, Map.of(1, end(4, 10), 7, end(4, 10)))).isEmpty();
    }

    private static LogEnd end(int lastEpoch, long offset) {
        return new LogEnd("sensorline.raw-0", 9, lastEpoch, offset);
    }
}
