package io.sensorline.core.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SweeperTest {
    private long live = 20;
    private long garbage;
    private int collections;
    private final Sweeper sweeper = new Sweeper(
            () -> live + garbage,
            () -> {
                garbage = 0;
                collections++;
            },
            8);

    @Test
    void garbageNeverPassesTheSlack() {
        for (int step = 0; step < 91; step++) {
            garbage++;
            sweeper.step();
            assertThat(garbage).isLessThanOrEqualTo(9);
        }
        assertThat(collections).isEqualTo(10);
    }

    @Test
    void whatIsInUseIsNotCollectedAgainAndAgain() {
        sweeper.step();
        live = 80;
        IntStream.range(0, 50).forEach(_ -> sweeper.step());

        assertThat(collections).isOne();
    }
}
