package io.sensorline.gateway.i2c.bh1750;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Bh1750Test {
    private int lux = 1000;
    private final Supplier<Air> air = () -> new Air(0, 0, 0, lux, 0);

    /** The first has its top bit set. */
    @ParameterizedTest
    @CsvSource({"8390,28067", "0110,227"})
    void givesRohmsExamples(String reply, String lux) throws Exception {
        Transcript chip = new Transcript("20=" + reply);

        assertThat(Transcript.sample(new Bh1750(), chip)).isEqualTo("light " + lux);
        assertThat(chip.heard()).isEqualTo("01 07 42 65 20 +180 r2");
    }

    @Test
    void aReadBeforeTheConversionEndsIsNeitherDarknessNorTheResultBefore() throws Exception {
        SimulatedChip slow = new SimulatedBh1750(air, 250);
        assertThat(Transcript.sample(new Bh1750(), slow)).isEqualTo("light 1000");

        lux = 20;
        assertThat(Transcript.sample(new Bh1750(), slow)).isEqualTo("light 20");
        lux = 0;
        assertThat(Transcript.sample(new Bh1750(), slow)).isEqualTo("light 0");
    }

    @Test
    void fullSunIsMeasuredAgainAtTheLeastSensitivity() throws Exception {
        Transcript chip = new Transcript("20=FFFF 20=D000");

        assertThat(Transcript.sample(new Bh1750(), chip)).isEqualTo("light 98766");
        assertThat(chip.heard()).endsWith("40 7F 20 +180 r2");
    }

    @ParameterizedTest
    @CsvSource({"FFFF,all ones", "'',does not answer"})
    void aChipThatIsUnpluggedWhileItConvertsGivesNoReading(String reply, String fault) {
        assertThatThrownBy(() -> Transcript.sample(new Bh1750(), new Transcript("20=" + reply)))
                .hasMessageContaining(fault);
    }
}
