package io.sensorline.gateway.i2c.sht4x;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.simulated.Air;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Sht4xTest {
    /** The ends of the scale are -6 and 119 %, which Sensirion says to limit. */
    @ParameterizedTest
    @CsvSource({"6667A25EB93C,25.00,40.25", "000081000081,-45.00,0.00", "FFFFACFFFFAC,130.00,100.00"})
    void givesSensirionsExamples(String reply, String celsius, String percent) throws Exception {
        Transcript chip = new Transcript("FD=" + reply);

        assertThat(Transcript.sample(new Sht4x(), chip)).isEqualTo("temperature " + celsius + ", humidity " + percent);
        assertThat(chip.heard()).isEqualTo("FD +10 r6");
    }

    @Test
    void readsTheSimulatedChip() throws Exception {
        assertThat(Transcript.sample(new Sht4x(), new SimulatedSht4x(() -> new Air(-0.1, 55.5, 0, 0, 0))))
                .isEqualTo("temperature -0.10, humidity 55.50");
    }
}
