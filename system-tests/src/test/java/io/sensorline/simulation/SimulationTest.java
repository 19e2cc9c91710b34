package io.sensorline.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the product's own logic through crashes between any two steps. {@code -Dseeds=N} runs more than the usual. */
class SimulationTest {
    private final Map<String, Integer> events = new TreeMap<>();

    @Test
    void nothingIsLostAndNothingDoubled() {
        int seeds = Integer.getInteger("seeds", 600);

        run(seeds, World.Flaw.NONE);

        assertThat(events)
                .as("the faults that were met")
                .hasSize(6)
                .allSatisfy((event, count) -> assertThat(count).as(event).isGreaterThan(seeds / 4));
    }

    @ParameterizedTest
    @CsvSource({"RESENDS_FORGOTTEN,nothing is stored twice", "NO_FENCING,nothing is stored twice", "NO_SYNC,archive"})
    void theInvariantsNoticeABrokenGuarantee(World.Flaw flaw, String invariant) {
        assertThatThrownBy(() -> run(500, flaw))
                .hasMessageContaining("broken: ")
                .hasMessageContaining(invariant);
    }

    private void run(int seeds, World.Flaw flaw) {
        for (long seed = 0; seed < seeds; seed++) {
            try (World world = new World(seed, flaw, events)) {
                world.run();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed + ": " + e.getMessage(), e);
            }
        }
    }
}
